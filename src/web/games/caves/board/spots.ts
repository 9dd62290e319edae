import type { Point } from '../../../../engine/grid.ts';
import * as is from '../../../../games/caves/elements.ts';
import { UNCHANGED } from '../../../../games/caves/world.ts';
import { frameOf, lookOf } from '../art/tiles.ts';
import type { Area } from './camera.ts';
import { touches } from './damage.ts';
import type { Scene } from './scene.ts';

/** How many cells a drawing can extend past its own, including motion and the miner's lamplight. */
const REACH = { inPlace: 0.25, changed: 1.25, miner: 3.25 };

/** A cell that is not just static terrain, and so is drawn individually. */
export interface Spot extends Point {
  readonly cell: number;
}

export function isStill(element: is.Element): boolean {
  return lookOf(element).layer === 'terrain';
}

/** The visible spots, and those just off screen whose drawing may extend into view. */
export function spotsOf({ view, shown, size }: Scene): Spot[] {
  const first = (pixel: number): number => Math.max(0, Math.floor(pixel / size) - 1);
  const right = Math.min(view.width, (shown.x + shown.width) / size + 1);
  // What falls through a magic wall comes from two rows up.
  const bottom = Math.min(view.height, (shown.y + shown.height) / size + 2);
  const spots: Spot[] = [];
  for (let y = first(shown.y); y < bottom; y++) {
    for (let x = first(shown.x); x < right; x++) {
      const cell = y * view.width + x;
      if (view.was[cell] !== UNCHANGED || !isStill(view.cells[cell]!)) spots.push({ cell, x, y });
    }
  }
  return spots;
}

/** How far a spot's animation extends past its cell, or 0 if it is not animating. */
function reachOf(scene: Scene, cell: number): number {
  const element = scene.view.cells[cell]!;
  if (is.isMiner(element)) return REACH.miner;
  if (scene.view.was[cell] !== UNCHANGED || is.isBlast(element)) return REACH.changed;
  const glints = element === is.DIAMOND && frameOf(scene, element, cell, 0) > 0;
  return glints || (element > is.EXIT && lookOf(element).frame) ? REACH.inPlace : 0;
}

/** The pixel areas of everything that changed in the last step or is animating in place. */
export function animatingAreas(scene: Scene, spots: readonly Spot[]): Area[] {
  const { size } = scene;
  const parts: Area[] = [];
  spots.forEach(({ cell, x, y }) => {
    const rim = Math.ceil(reachOf(scene, cell) * size);
    const side = size + 2 * rim;
    if (rim > 0) parts.push({ x: x * size - rim, y: y * size - rim, width: side, height: side });
  });
  return parts;
}

export function spotsIn(parts: readonly Area[], spots: readonly Spot[], size: number): Spot[] {
  const rim = Math.ceil(REACH.inPlace * size);
  return spots.filter(({ x, y }) => touches(parts, x * size - rim, y * size - rim, size + 2 * rim));
}
