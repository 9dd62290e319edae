import type { Setup } from './setup.ts';
import type { Well } from './well.ts';

/** The rows that win the game, or 0 if it has no such end. */
export function goalOf({ dig, goal }: Setup): number {
  return dig ?? goal;
}

/** The rows that count towards that. In a dig only garbage does. */
export function rowsDone({ dug, lines }: Well): number {
  return dug ?? lines;
}

/** Whether one player is alone against the clock, in a sprint or a dig. */
export function isRace(setup: Setup): boolean {
  return goalOf(setup) > 0 && setup.wells === 1;
}
