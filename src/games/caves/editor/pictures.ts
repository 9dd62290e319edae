import type { Grid, Point } from '../../../engine/grid.ts';
import type { Cave } from '../cave.ts';
import {
  EARTH,
  type Element,
  elementsOf,
  isCreature,
  pictureNameOf,
  STEEL,
  variantOf,
} from '../elements.ts';
import { type Area, type Picture, sidesOf } from './shapes.ts';

export type Axis = 'x' | 'y';

export function pictureOf({ width, height, cells }: Cave): Picture {
  return { width, height, cells: elementsOf(cells) };
}

export function filled({ width, height }: Grid, element: Element): Picture {
  return { width, height, cells: new Uint8Array(width * height).fill(element) };
}

export function wholeOf({ width, height }: Grid): Area {
  return { x: 0, y: 0, width, height };
}

/** Lays `clip` on `picture` with its corner at a point. What overhangs is left out. */
export function stamp(picture: Picture, clip: Picture, { x, y }: Point): void {
  const left = Math.max(0, -x);
  const right = Math.min(clip.width, picture.width - x);
  const bottom = Math.min(clip.height, picture.height - y);
  for (let row = Math.max(0, -y); row < bottom && left < right; row++) {
    const part = clip.cells.subarray(row * clip.width + left, row * clip.width + right);
    picture.cells.set(part, (y + row) * picture.width + x + left);
  }
}

export function cover(picture: Picture, area: Area, element: Element): void {
  stamp(picture, filled(area, element), area);
}

export function outline(picture: Picture, area: Area, element: Element): void {
  for (const side of sidesOf(area)) cover(picture, side, element);
}

/** A copy of an area, with earth wherever it overhangs. */
export function clipOf(picture: Picture, area: Area): Picture {
  const clip = filled(area, EARTH);
  stamp(clip, picture, { x: -area.x, y: -area.y });
  return clip;
}

/** An element in a mirror: a creature faces the other way, and so do a slope and a belt. */
function reflected(element: Element, axis: Axis): Element {
  const variant = variantOf(element);
  const facesAlong = variant % 2 === (axis === 'x' ? 1 : 0);
  if (isCreature(element)) return facesAlong ? element - variant + (variant ^ 2) : element;
  const name = pictureNameOf(element);
  if (name.endsWith('-slope')) return element - variant + (variant ^ (axis === 'x' ? 1 : 3));
  return name === 'belt' && axis === 'x' ? element - variant + (variant ^ 1) : element;
}

/** The mirror image along an axis. */
export function mirrored({ width, height, cells }: Picture, axis: Axis): Picture {
  const image = cells.map((_, cell) => {
    const x = cell % width;
    const from = axis === 'x' ? cell + width - 1 - 2 * x : (height - 1) * width - cell + 2 * x;
    return reflected(cells[from]!, axis);
  });
  return { width, height, cells: image };
}

function isFramed(picture: Picture): boolean {
  return sidesOf(wholeOf(picture)).every((side) =>
    clipOf(picture, side).cells.every((element) => element === STEEL),
  );
}

/**
 * A picture at another size. `anchor` is the point that stays, with 0, 0.5 or 1 for each axis.
 * New ground is earth, and a frame of steel moves with the edges.
 */
export function resized(picture: Picture, size: Grid, anchor: Point): Picture {
  const sides = [picture.width, picture.height, size.width, size.height];
  const frame = Math.min(...sides) > 2 && isFramed(picture) ? 1 : 0;
  const inside = clipOf(picture, {
    x: frame,
    y: frame,
    width: picture.width - 2 * frame,
    height: picture.height - 2 * frame,
  });
  const result = filled(size, EARTH);
  stamp(result, inside, {
    x: frame + Math.trunc((size.width - picture.width) * anchor.x),
    y: frame + Math.trunc((size.height - picture.height) * anchor.y),
  });
  if (frame) outline(result, wholeOf(size), STEEL);
  return result;
}
