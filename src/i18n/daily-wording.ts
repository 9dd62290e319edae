import type { Figure, Measure } from '../engine/definition.ts';
import type { Messages } from './messages.ts';
import { bestValue, handicapsOf } from './wording.ts';

interface DailyResult {
  readonly figures: readonly (Figure & { readonly value: number })[];
  readonly helped: boolean;
  readonly pace?: number | undefined;
}

/** A day's result with all that is told about it. */
export interface DailyReport {
  readonly day: string;
  readonly result: DailyResult;
  readonly par: Measure | undefined;
  readonly streak: number;
  /** Whether each of the seven days up to this one was played on its day. */
  readonly week: readonly boolean[];
}

export function dailyResult(messages: Messages, result: DailyResult): string {
  const figures = result.figures.map((figure) => bestValue(messages, figure)).join(' · ');
  return [figures, ...handicapsOf(messages, result)].join(', ');
}

/** The par, with a star if it was reached without help. */
export function parLine(messages: Messages, par: Measure, result?: DailyResult): string {
  const own = result?.helped ? undefined : result?.figures.find(({ name }) => name === par.name);
  const isReached =
    own && (par.better === 'less' ? own.value <= par.value : own.value >= par.value);
  return messages.text('par-is', { par: bestValue(messages, par) }) + (isReached ? ' ★' : '');
}

/** A few lines to paste into a chat. They contain no spoilers. */
export function dailyShareText(
  messages: Messages,
  game: string,
  { day, result, par, streak, week }: DailyReport,
): string {
  const { text } = messages;
  const squares = week.map((isPlayed) => (isPlayed ? '■' : '□')).join('');
  return [
    `${text('octet')} ${day} · ${text(`game-${game}`)}`,
    dailyResult(messages, result),
    par && parLine(messages, par, result),
    streak > 0 && `${squares} ${text('daily-streak', { streak })}`,
  ]
    .filter(Boolean)
    .join('\n');
}
