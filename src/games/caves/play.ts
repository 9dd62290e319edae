import type { Cave } from './cave.ts';
import type { ClassicRun } from './classic/plan.ts';
import { startClassic, stepClassic } from './classic/step.ts';
import { community } from './community/engine.ts';
import type { Scan } from './community/scan.ts';
import type { Move } from './moves.ts';

/** A cave in play under either rule set, with no clock: for searches, checks and the rules. */
export type Play = ClassicRun | Scan;

export function begin(cave: Cave): Play {
  return cave.physics ? community().start(cave, cave.physics) : startClassic(cave);
}

export function step(play: Play, move: Move): void {
  if ('physics' in play) community().step(play, move);
  else stepClassic(play, move);
}
