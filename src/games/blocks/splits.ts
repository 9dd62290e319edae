import { openingOf, type Replay } from '../../engine/replay.ts';
import { goalOf, rowsDone } from './goal.ts';
import { momentsOf } from './moments.ts';
import { rules } from './rules.ts';
import type { Setup } from './setup.ts';

/** The rows at which a race is timed: after each quarter. */
export function marksOf(setup: Setup): number[] {
  return goalOf(setup) > 0 ? [1, 2, 3, 4].map((part) => Math.ceil((goalOf(setup) * part) / 4)) : [];
}

/** The playing time at each mark that the first seat of a replay has passed. */
export function splitsOf(replay: Replay): number[] {
  const match = openingOf(rules, replay);
  const marks = marksOf(match.setup);
  const splits: number[] = [];
  for (const _ of momentsOf(match, replay)) {
    const rows = rowsDone(match.view(0).wells[0]!);
    while (rows >= (marks[splits.length] ?? Infinity)) splits.push(match.elapsed);
  }
  return splits;
}
