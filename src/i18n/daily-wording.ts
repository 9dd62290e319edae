import type { Figure } from '../engine/definition.ts';
import type { Messages } from './messages.ts';
import { bestValue, handicapsOf } from './wording.ts';

interface DailyResult {
  readonly figures: readonly Figure[];
  readonly helped: boolean;
  readonly pace?: number | undefined;
}

export function dailyResult(messages: Messages, result: DailyResult): string {
  const figures = result.figures.map((figure) => bestValue(messages, figure)).join(' · ');
  return [figures, ...handicapsOf(messages, result)].join(', ');
}

/** Formats a day's result as a line to share. It contains no spoilers. */
export function dailyShareText(
  messages: Messages,
  game: string,
  { day, result, streak }: { day: string; result: DailyResult; streak: number },
): string {
  const values = { game: messages.text(`game-${game}`), day, streak };
  return messages.text('daily-boast', { ...values, result: dailyResult(messages, result) });
}
