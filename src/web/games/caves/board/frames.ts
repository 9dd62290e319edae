import * as is from '../../../../games/caves/elements.ts';
import { UNCHANGED } from '../../../../games/caves/world.ts';
import { scatter } from '../art/brush.ts';
import { OOZE_FRAMES } from '../art/community.ts';
import { DOOR_FRAMES } from '../art/ground.ts';
import { GLINT_FRAMES, WING_FRAMES } from '../art/things.ts';
import { bareSides, isSolid, restingFrame } from '../art/tiles.ts';
import type { Scene } from './scene.ts';

/** A diamond glints once in this many animation frames. */
const GLINT_EVERY = 44;
/** The fraction of a step after which something dug or blown up has disappeared. */
export const GONE_AT = 0.55;

export function phase(progress: number, frames: number): number {
  return Math.min(frames - 1, Math.floor(progress * frames));
}

/** The element that a cell's neighbours are drawn against. It lags behind the game state. */
export function shownIn({ view: { cells, was }, progress }: Scene, cell: number): is.Element {
  return progress < GONE_AT && was[cell] !== UNCHANGED ? was[cell]! : cells[cell]!;
}

/** The sprite frame that an element shows at the scene's current time. */
export function frameOf(scene: Scene, element: is.Element, cell: number, x: number): number {
  const { view, progress, isCalm } = scene;
  const beat = isCalm ? 0 : Math.floor(scene.now / 55);
  const ooze = (beat >> 1) % OOZE_FRAMES;
  switch (is.kindOf(element)) {
    case is.EARTH: {
      const bare = bareSides(view, cell, (other) => isSolid(shownIn(scene, other)));
      return restingFrame(element, cell, x, bare);
    }
    case is.AMOEBA:
      return bareSides(view, cell, (other) => shownIn(scene, other) === is.AMOEBA) + 16 * ooze;
    case is.DIAMOND: {
      const glint = (beat + Math.floor(scatter(cell) * GLINT_EVERY)) % GLINT_EVERY;
      return isCalm || glint >= GLINT_FRAMES ? 0 : glint;
    }
    case is.EXPLOSIVE:
      return element === is.LIT_EXPLOSIVE ? 1 + (isCalm ? 0 : phase(progress, 4)) : 0;
    case is.MONSTER:
    case is.FIREFLY:
      return beat % WING_FRAMES;
    case is.SLIME:
      return ooze;
    case is.MAGIC_WALL:
      return { dormant: 0, spent: 1, active: 2 + ooze }[view.magic];
    case is.OPEN_EXIT:
      return view.was[cell] === is.EXIT ? Math.round(progress * DOOR_FRAMES) : DOOR_FRAMES;
    default:
      return restingFrame(element, cell, x, 0);
  }
}
