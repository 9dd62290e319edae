import * as v from 'valibot';
import type { Result } from '../engine/game.ts';
import type { Schema } from '../engine/schema.ts';

function count(least: number): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least));
}

export const firstToSchema = count(1);

export const seriesSchema = v.object({
  firstTo: firstToSchema,
  /** The number of the round, from 1. */
  round: count(1),
  /** For each seat, how many of the earlier rounds it has won. */
  wins: v.array(count(0)),
});

/** Where a match stands in a series of rounds, which goes to the first who wins several. */
export type Series = v.InferOutput<typeof seriesSchema>;

/** A single match has no series, and neither has a game for one. */
export function newSeries(seats: number, firstTo = 1): Series | undefined {
  if (seats < 2 || firstTo < 2) return undefined;
  return { firstTo, round: 1, wins: Array.from({ length: seats }, () => 0) };
}

/** Each seat's wins, with this round's if it has ended. A draw counts for nobody. */
export function winsOf({ wins }: Series, result: Result | undefined): number[] {
  return wins.map((won, seat) => won + Number(result?.winners.includes(seat) ?? false));
}

/** What comes next: the next round, this one again if it has not ended, or nothing once it is won. */
export function seriesAfter(series: Series, result: Result | undefined): Series | undefined {
  const wins = winsOf(series, result);
  if (wins.some((won) => won >= series.firstTo)) return undefined;
  return { ...series, wins, round: series.round + (result ? 1 : 0) };
}
