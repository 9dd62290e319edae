import type { Scale } from '../engine/arena.ts';
import { range } from '../engine/grid.ts';
import type { GameResult } from './competition.ts';
import { type Rating, ratingsOf } from './ratings.ts';
import { marginOf, summarise, type Summary } from './statistics.ts';

/** What one entrant has done. Its forfeits are among its losses. */
export interface Tally {
  readonly entrant: number;
  games: number;
  wins: number;
  draws: number;
  losses: number;
  forfeits: number;
  /** A forfeit scores the worst. A game that an opponent forfeited has no score. */
  readonly scores: number[];
  /** The points taken from each entrant, with half a point for a draw. */
  readonly points: number[];
}

/** A line of the table. Where everyone plays alone, the rating is the mean score. */
export interface Standing extends Tally, Summary, Rating {
  /** From 1. Entrants that nothing separates share a rank. */
  readonly rank: number;
}

function outcomeOf(result: GameResult, seat: number): 'wins' | 'draws' | 'losses' {
  const { entrants, winners, isCapped, forfeits } = result;
  if (winners.includes(seat)) return 'wins';
  const isDrawn = entrants.length > 1 ? winners.length === 0 && forfeits.length === 0 : isCapped;
  return isDrawn ? 'draws' : 'losses';
}

/** One tally for each entrant, in the entrants' order. */
export function talliesOf(entrants: number, results: readonly GameResult[], scale: Scale): Tally[] {
  const tallies = range(entrants).map((entrant): Tally => {
    const counts = { games: 0, wins: 0, draws: 0, losses: 0, forfeits: 0 };
    return { entrant, ...counts, scores: [], points: range(entrants).map(() => 0) };
  });
  for (const result of results) {
    result.entrants.forEach((entrant, seat) => {
      const tally = tallies[entrant]!;
      const outcome = outcomeOf(result, seat);
      const hasForfeited = result.forfeits.some((forfeit) => forfeit.seat === seat);
      const score = hasForfeited ? scale.worst : result.scores[seat];
      tally.games++;
      tally[outcome]++;
      if (hasForfeited) tally.forfeits++;
      if (score !== undefined) tally.scores.push(score);
      for (const other of result.entrants)
        if (other !== entrant) tally.points[other]! += { wins: 1, draws: 0.5, losses: 0 }[outcome];
    });
  }
  return tallies;
}

/** The table, from the best entrant down. */
export function standingsOf(
  entrants: number,
  results: readonly GameResult[],
  scale: Scale,
): Standing[] {
  const tallies = talliesOf(entrants, results, scale);
  const isSolo = results.every((result) => result.entrants.length === 1);
  const ratings = isSolo ? undefined : ratingsOf(tallies.map(({ points }) => points));
  const lines = tallies.map((tally) => {
    const summary = summarise(tally.scores.length > 0 ? tally.scores : [scale.worst]);
    const byMean = { rating: summary.mean, margin: marginOf(tally.scores) };
    return { ...tally, ...summary, ...(ratings?.[tally.entrant] ?? byMean) };
  });
  const sign = scale.better === 'less' ? 1 : -1;
  const compare = (a: (typeof lines)[number], b: typeof a): number =>
    (isSolo ? 0 : b.rating - a.rating) || sign * (a.mean - b.mean) || a.forfeits - b.forfeits;
  return lines
    .sort(compare)
    .map((line) => ({ ...line, rank: lines.findIndex((each) => compare(each, line) === 0) + 1 }));
}

/** Whether the difference between two ratings could be chance. */
export function areLevel(a: Rating, b: Rating): boolean {
  return Math.abs(a.rating - b.rating) <= Math.hypot(a.margin, b.margin);
}
