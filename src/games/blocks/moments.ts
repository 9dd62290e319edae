import type { Match } from '../../engine/match.ts';
import type { Replay } from '../../engine/replay.ts';
import type { BlocksGame } from './rules.ts';

/** Plays a replay on its opening, and stops after each input and each tick, since either can lock a piece. */
export function* momentsOf(match: Match<BlocksGame>, { log, time }: Replay): Generator<void> {
  function* runTo(until: number): Generator<void> {
    while (match.nextTickAt <= until) yield match.advanceTo(Math.ceil(match.nextTickAt));
    match.advanceTo(until);
  }
  for (const [at, seat, action] of log) {
    yield* runTo(at);
    match.act(seat, action);
    yield;
  }
  yield* runTo(time);
}
