import type { Figure } from '../engine/definition.ts';
import type { Result, Seat } from '../engine/game.ts';
import { PERSON, type Player, REMOTE_PREFIX } from '../engine/replay.ts';
import { plainText } from '../engine/text.ts';
import type { Messages } from './messages.ts';

/** As a stopwatch shows it: 1:05 or 1:01:05. */
export function duration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const two = (value: number): string => String(value % 60).padStart(2, '0');
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${front}:${two(seconds)}`;
}

export function figureValue(
  { number }: Messages,
  { name, value, places }: Figure,
  isFinal = false,
): string {
  if (typeof value === 'string') return value;
  if (name !== 'time') return number(value, places);
  // Tenths of a second are written without their nought.
  return duration(value) + (isFinal ? number((Math.floor(value / 100) % 10) / 10, 1).slice(1) : '');
}

/** "You" for a lone person, a computer's name, and numbers where that would not tell two apart. */
export function playerName(
  { text, find }: Messages,
  players: readonly Player[],
  seat: Seat,
): string {
  const player = players[seat] ?? PERSON;
  const isAlone = players.filter((other) => other === player).length === 1;
  if (player === PERSON) return isAlone ? text('you') : text('player', { number: seat + 1 });
  const own = player.startsWith(REMOTE_PREFIX) ? plainText(player.slice(1)) : undefined;
  if (own === '') return text('player', { number: seat + 1 });
  const name = own ?? find(`bot-${player}`) ?? player;
  return isAlone ? name : `${name} ${seat + 1}`;
}

/** A name that records go by. A catalogue translates those of the game's own, by their letters. */
export function recordTitle({ find }: Messages, name: string | undefined): string | undefined {
  return name && (find('record-name', { name, key: name.replaceAll(' ', '') }) ?? name);
}

/** What a match is: a day's challenge, a level, or else a preset. */
export function matchTitle(
  messages: Messages,
  { preset, name, day }: { preset: string; name?: string | undefined; day?: string | undefined },
): string {
  if (day !== undefined) return messages.text('daily-of', { day: dateOf(messages, day) });
  return recordTitle(messages, name) ?? messages.find(`preset-${preset}`) ?? '';
}

/** A day such as `2027-01-31` in few letters, as the language writes it. */
export function dateOf({ language }: Messages, day: string): string {
  const date = new Date(day);
  if (Number.isNaN(date.getTime())) return day;
  return date.toLocaleDateString(language, { month: 'short', day: 'numeric', timeZone: 'UTC' });
}

/** What made a result easier to reach. */
export function handicapsOf(
  { text }: Messages,
  { pace, helped }: { pace?: number | undefined; helped?: boolean | undefined },
): string[] {
  return [...(pace ? [text('at-pace', { pace })] : []), ...(helped ? [text('with-help')] : [])];
}

export function headline(messages: Messages, players: readonly Player[], result: Result): string {
  const { text } = messages;
  const [winner] = result.winners;
  if (players.length === 1) return text(`ending-${result.ending}`);
  if (winner === undefined) return text('draw');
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

/** A sheet of records in a few words. */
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
  { day, streak, isFirst }: { day: string; streak: number; isFirst: boolean },
  today: string,
): string {
  const id = !isFirst ? 'daily-practised' : day === today ? 'daily-done' : 'daily-done-on';
  return messages.text(id, { streak, day: dateOf(messages, day) });
}

const ARROWS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowRight: '→',
  ArrowDown: '↓',
  ArrowLeft: '←',
};

/** A key position, by what it types on this keyboard if that is known. */
export function keyName({ find }: Messages, code: string, types?: string): string {
  const onQwerty = code.replace(/^(Key|Digit)|(?<=Shift|Control|Alt)(Left|Right)$/, '');
  return ARROWS[code] ?? find(`key-${code}`) ?? types?.toUpperCase() ?? onQwerty;
}
