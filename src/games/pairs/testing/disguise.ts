import type { Viewer } from '../../../engine/game.ts';
import { type Rng, shuffle } from '../../../engine/random.ts';
import type { Pairs } from '../rules.ts';

/** Changes what a viewer may not know, and nothing else. */
export function disguise({ cards }: Pairs['state'], _viewer: Viewer, rng: Rng): void {
  shuffle(rng, cards);
}
