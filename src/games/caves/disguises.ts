import type { Cave } from './cave.ts';
import * as E from './elements/all.ts';
import { elementNamed, MARKED } from './elements/names.ts';

const GROWING_WALLS = [E.WIDENING_WALL, E.RISING_WALL, E.SPREADING_WALL];

/** For each byte of a view's cells, the element that a player is to take it for. */
export function disguiseOf({ physics }: Pick<Cave, 'physics'>): Uint8Array {
  const shown = new Uint8Array(MARKED).map((_, element) => element);
  const { earthLooks, growingWallLooks, otherAmoebaLooks } = physics?.extras ?? {};
  const disguise = (elements: readonly E.Element[], name: string | undefined): void => {
    const named = name === undefined ? undefined : elementNamed(name);
    if (named === undefined) return;
    // A screen follows and animates whatever is a player, so a likeness of one has to be a dummy.
    const look = E.isMiner(named % MARKED) ? E.GLUED_PLAYER : named % MARKED;
    for (const element of elements) shown[element] = look;
  };
  disguise([E.EARTH], earthLooks);
  disguise(GROWING_WALLS, growingWallLooks);
  disguise([E.OTHER_AMOEBA], otherAmoebaLooks);
  shown[E.HIDDEN_EXIT] = shown[E.OPEN_HIDDEN_EXIT] = E.STEEL;
  return shown;
}
