import { Problem } from '../../../engine/message.ts';
import { type Cave, faultOf } from '../cave.ts';
import type { Move } from '../moves.ts';
import { atOnce, parseMoves, running } from '../runs.ts';

function movesIn(run: string): Move[] {
  try {
    return parseMoves(run);
  } catch (error) {
    if (error instanceof Problem) return [];
    throw error;
  }
}

/** Finds out whether a run wins a cave; text that is no run wins nothing. */
export function* checking(cave: Cave, run: string): Generator<void, boolean> {
  return !faultOf(cave) && (yield* running(cave, movesIn(run))).exit;
}

export function wins(cave: Cave, run: string): boolean {
  return atOnce(checking(cave, run));
}
