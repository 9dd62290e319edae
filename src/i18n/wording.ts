import type { Figure } from '../engine/definition.ts';
import type { Result, Seat } from '../engine/game.ts';
import type { CoursePlace } from '../engine/level.ts';
import { PERSON, type PlayerId, REMOTE_PREFIX } from '../engine/replay.ts';
import { plainText } from '../engine/text.ts';
import type { Messages } from './messages.ts';

/** Formats a duration as 1:05 or 1:01:05. */
export function duration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (value: number): string => String(value % 60).padStart(2, '0');
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${front}:${twoDigits(seconds)}`;
}

export function figureValue(
  { number }: Messages,
  { name, value, places }: Figure,
  isFinal = false,
): string {
  if (typeof value === 'string') return value;
  if (name !== 'time') return number(value, places);
  // Tenths of a second are written without the leading zero.
  return duration(value) + (isFinal ? number((Math.floor(value / 100) % 10) / 10, 1).slice(1) : '');
}

/** Returns "You" for the only person, or else a name, numbered where two would be the same. */
export function playerName(
  { text, find }: Messages,
  players: readonly PlayerId[],
  seat: Seat,
): string {
  const player = players[seat] ?? PERSON;
  const isUnique = players.filter((other) => other === player).length === 1;
  if (player === PERSON) return isUnique ? text('you') : text('player', { number: seat + 1 });
  const remoteName = player.startsWith(REMOTE_PREFIX) ? plainText(player.slice(1)) : undefined;
  if (remoteName === '') return text('player', { number: seat + 1 });
  const name = remoteName ?? find(`bot-${player}`) ?? player;
  return isUnique ? name : `${name} ${seat + 1}`;
}

/** The title for a record name. Built-in names are translated, keyed by the name without spaces. */
export function recordTitle({ find }: Messages, name: string | undefined): string | undefined {
  return name && (find('record-name', { name, key: name.replaceAll(' ', '') }) ?? name);
}

interface MatchNames {
  readonly preset: string;
  readonly name: string | undefined;
  readonly day: string | undefined;
  readonly place: CoursePlace | undefined;
}

/** The title of a match: its daily challenge, its level, or else its preset. */
export function matchTitle(messages: Messages, { preset, name, day, place }: MatchNames): string {
  if (day !== undefined) return messages.text('daily-of', { day: dateOf(messages, day) });
  const { level, grade } = place ?? {};
  if (!name && level) return messages.text('level-of', { level });
  if (grade) return messages.text(`grade-${grade}`);
  return recordTitle(messages, name) ?? messages.find(`preset-${preset}`) ?? '';
}

/** Formats a day such as `2027-01-31` as a short date in the current language. */
export function dateOf({ language }: Messages, day: string): string {
  const date = new Date(day);
  if (Number.isNaN(date.getTime())) return day;
  return date.toLocaleDateString(language, { month: 'short', day: 'numeric', timeZone: 'UTC' });
}

/** Lists what made a result easier to achieve: a slower speed, or help. */
export function handicapsOf(
  { text }: Messages,
  { pace, helped }: { pace?: number | undefined; helped?: boolean | undefined },
): string[] {
  return [...(pace ? [text('at-pace', { pace })] : []), ...(helped ? [text('with-help')] : [])];
}

export function headline(messages: Messages, players: readonly PlayerId[], result: Result): string {
  const { text } = messages;
  const [winner] = result.winners;
  if (players.length === 1) {
    const usual = winner === undefined ? 'game-over' : 'you-win';
    return messages.find(`ending-${result.ending}`) ?? text(usual);
  }
  if (winner === undefined || result.winners.length === players.length) return text('draw');
  if (result.winners.length > 1) {
    const names = result.winners.map((seat) => playerName(messages, players, seat));
    return text('first-shared', { names: names.join(', ') });
  }
  const name = playerName(messages, players, winner);
  return players[winner] === PERSON && name === text('you')
    ? text('you-win')
    : text('wins', { name });
}

interface Bests {
  readonly bests: readonly Figure[];
  readonly tallies: readonly { readonly won: number; readonly lost: number }[];
}

/** A best result with its unit, such as "52 moves". */
export function bestValue(messages: Messages, best: Figure): string {
  const { name, value } = best;
  return messages.find(`best-${name}`, { value }) ?? figureValue(messages, best, true);
}

/** Summarises a record sheet in a few words. */
export function summaryOf(messages: Messages, { bests, tallies }: Bests): string {
  if (bests.length > 0) {
    const result = bests.map((best) => bestValue(messages, best)).join(' · ');
    return messages.text('best', { result });
  }
  const total = (outcome: 'won' | 'lost'): number =>
    tallies.reduce((sum, tally) => sum + tally[outcome], 0);
  return messages.text('tally', { won: total('won'), lost: total('lost') });
}

/** The end screen's line about the records. */
export function recordLine(
  messages: Messages,
  standing: {
    newRecords: readonly string[];
    sheet: Bests & { heading: { pace?: number | undefined } };
  },
): string {
  const { newRecords, sheet } = standing;
  const line = newRecords.length > 0 ? messages.text('new-record') : summaryOf(messages, sheet);
  const [pace] = handicapsOf(messages, sheet.heading);
  return pace ? `${line} (${pace})` : line;
}

/** The end screen's line about a daily challenge. */
export function dailyLine(
  messages: Messages,
  {
    day,
    streak,
    isFirst,
    par,
  }: { day: string; streak: number; isFirst: boolean; par: Figure | undefined },
  today: string,
): string {
  const done = streak === 0 ? 'daily-done-late' : day === today ? 'daily-done' : 'daily-done-on';
  const line = messages.text(isFirst ? done : 'daily-practised', {
    streak,
    day: dateOf(messages, day),
  });
  return par ? `${line} ${messages.text('par-is', { par: bestValue(messages, par) })}` : line;
}

const ARROWS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowRight: '→',
  ArrowDown: '↓',
  ArrowLeft: '←',
};

/** Names a physical key, using the character it types on this keyboard if that is known. */
export function keyName({ find }: Messages, code: string, character?: string): string {
  const onQwerty = code.replace(/^(Key|Digit)|(?<=Shift|Control|Alt)(Left|Right)$/, '');
  return ARROWS[code] ?? find(`key-${code}`) ?? character?.toUpperCase() ?? onQwerty;
}
