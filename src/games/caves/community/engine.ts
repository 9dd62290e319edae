// The community's rules are no part of a first visit to the page. Importing `index.ts` puts them here.
import type { Schema } from '../../../engine/schema.ts';
import type { Cave } from '../cave.ts';
import type { Move } from '../moves.ts';
import type { Physics } from './physics.ts';
import type { Scan } from './scan.ts';

interface Engine {
  readonly schema: Schema<Physics>;
  /** Whether a player may turn up in a cave that has none. */
  makesPlayer(cave: Cave): boolean;
  start(cave: Cave, physics: Physics): Scan;
  step(scan: Scan, move: Move): void;
}

let installed: Engine | undefined;

export function install(engine: Engine): void {
  installed = engine;
}

export function community(): Engine {
  if (!installed) throw new Error('The community’s rules have not been loaded.');
  return installed;
}
