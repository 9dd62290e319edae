import * as is from '../../../../games/caves/elements.ts';
import { UNCHANGED } from '../../../../games/caves/world.ts';
import { scatter } from '../art/brush.ts';
import { DOOR_FRAMES } from '../art/ground.ts';
import { GLINT_FRAMES, WING_FRAMES } from '../art/things.ts';
import { bareSides, isSolid, OOZE_FRAMES, restingFrame } from '../art/tiles.ts';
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
  switch (is.pictureNameOf(element)) {
    case 'earth': {
      const bare = bareSides(view, cell, (other) => isSolid(shownIn(scene, other)));
      return restingFrame(element, cell, x, bare);
    }
    case 'amoeba':
      return bareSides(view, cell, (other) => shownIn(scene, other) === element) + 16 * ooze;
    case 'diamond': {
      const glint = (beat + Math.floor(scatter(cell) * GLINT_EVERY)) % GLINT_EVERY;
      return isCalm || glint >= GLINT_FRAMES ? 0 : glint;
    }
    case 'lit-explosive':
      return 1 + (isCalm ? 0 : phase(progress, 4));
    case 'monster':
    case 'firefly':
      return beat % WING_FRAMES;
    case 'slime':
      return ooze;
    case 'magic-wall':
      return { dormant: 0, spent: 1, active: 2 + ooze }[view.magic];
    case 'open-exit':
      return view.was[cell] === is.EXIT ? Math.round(progress * DOOR_FRAMES) : DOOR_FRAMES;
    default:
      return restingFrame(element, cell, x, 0);
  }
}
