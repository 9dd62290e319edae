import { openingOf, type Replay } from '../../engine/replay.ts';
import { goalOf, rowsDone } from './goal.ts';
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
  const note = (): void => {
    const rows = rowsDone(match.view(0).wells[0]!);
    while (rows >= (marks[splits.length] ?? Infinity)) splits.push(match.elapsed);
  };
  // A piece can also lock by itself, between two inputs.
  const runTo = (time: number): void => {
    for (; match.nextTickAt <= time; note()) match.advanceTo(Math.ceil(match.nextTickAt));
    match.advanceTo(time);
  };
  for (const [at, seat, action] of replay.log) {
    runTo(at);
    match.act(seat, action);
    note();
  }
  runTo(replay.time);
  return splits;
}
