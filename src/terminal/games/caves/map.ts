import { type Grid, type Point, pointOf } from '../../../engine/grid.ts';
import { clipOf } from '../../../games/caves/editor/pictures.ts';
import { type Area as Part, clamp, type Picture } from '../../../games/caves/editor/shapes.ts';
import * as E from '../../../games/caves/elements.ts';
import type { Element } from '../../../games/caves/elements.ts';
import type { Area } from '../../canvas.ts';
import type { Style } from '../../colours.ts';
import { drawPixels } from '../../pixels.ts';
import { DARK, type Tile } from './tile.ts';

type TileLookup = (element: Element) => Tile;

/** When cells share a pixel, these take priority over terrain, and later ones over earlier ones. */
const LANDMARKS = [E.DIAMOND, E.EXIT, E.OPEN_EXIT, E.START, E.BIRTH, E.PLAYER];

/** How many cells of a cave an area shows. */
export function viewSizeOf(area: Grid, cave: Grid): Grid {
  return {
    width: Math.min(cave.width, area.width >> 1),
    height: Math.min(cave.height, area.height),
  };
}

export function fits(area: Grid, cave: Grid): boolean {
  return 2 * cave.width <= area.width && cave.height <= area.height;
}

/** Moves the camera just enough to keep `point` a `margin` (a view fraction) from each edge. */
export function follow(camera: Part, bounds: Part, point: Point | undefined, margin = 0): Part {
  const along = (axis: 'x' | 'y', side: 'width' | 'height'): number => {
    const gap = Math.floor((camera[side] - 1) * margin);
    const near = point
      ? clamp(camera[axis], point[axis] + gap + 1 - camera[side], point[axis] - gap)
      : camera[axis];
    return clamp(near, bounds[axis], bounds[axis] + bounds[side] - camera[side]);
  };
  return { ...camera, x: along('x', 'width'), y: along('y', 'height') };
}

/** The best text and style for a tile that this terminal supports. */
export function spanOf({ canvas: { display }, hasColour }: Area, tile: Tile): [string, Style] {
  const { shape, mono, rich, style, coarse = style } = tile;
  return [display.ascii ? shape : hasColour ? rich : mono, display.depth === 4 ? coarse : style];
}

/** Draws part of a cave, centred, at two columns per cell. Returns the area that it covers. */
export function drawCells(
  area: Area,
  picture: Picture,
  part: Part,
  tileFor: TileLookup,
  highlight?: (cell: Point) => Style | undefined,
): Area {
  const field = area.centred(2 * part.width, part.height);
  for (let row = 0; row < part.height; row++) {
    for (let column = 0; column < part.width; column++) {
      const [x, y] = [part.x + column, part.y + row];
      const tile = tileFor(picture.cells[y * picture.width + x]!);
      const style = highlight?.({ x, y });
      field.spans(2 * column, row, [style ? [tile.shape, style] : spanOf(area, tile)]);
    }
  }
  return field;
}

/** Draws part of a cave at double size. */
export function drawLarge(area: Area, picture: Picture, part: Part, tileFor: TileLookup): void {
  const field = area.centred(4 * part.width, 2 * part.height);
  clipOf(picture, part).cells.forEach((element, cell) => {
    const tile = tileFor(element);
    const [small, usual] = spanOf(area, tile);
    const [upper, lower, style = usual] = tile.large ?? [small + small, small + small];
    const { x, y } = pointOf(part, cell);
    field.put(4 * x, 2 * y, upper, style);
    field.put(4 * x, 2 * y + 1, lower, style);
  });
}

function shrunk({ width, height, cells }: Picture, scale: Point): Picture {
  const size = { width: Math.ceil(width / scale.x), height: Math.ceil(height / scale.y) };
  const small = new Uint8Array(size.width * size.height);
  const ranks = new Int8Array(small.length).fill(-2);
  cells.forEach((element, cell) => {
    const at =
      Math.floor(cell / width / scale.y) * size.width + Math.floor((cell % width) / scale.x);
    const rank = LANDMARKS.indexOf(E.isGrown(element) ? E.PLAYER : E.kindOf(element));
    // Terrain takes the first cell, but the last at the cave's far edges so the border stays whole.
    const isEnd = cell % width === width - 1 || cell >= width * (height - 1);
    if (rank > ranks[at]! || (isEnd && rank === ranks[at]))
      [ranks[at], small[at]] = [rank, element];
  });
  return { ...size, cells: small };
}

/** Draws all of `part`, scaled down to fit if needed. Returns the area that it covers. */
export function drawWhole(area: Area, picture: Picture, part: Part, tileFor: TileLookup): Area {
  if (fits(area, part)) return drawCells(area, picture, part, tileFor);
  const perRow = area.hasBlockColour ? 2 : 1;
  const x = Math.ceil(part.width / area.width);
  const y = Math.ceil(part.height / area.height / perRow);
  const square = Math.max(x, y);
  const small = shrunk(
    clipOf(picture, part),
    area.hasBlockColour ? { x: square, y: square } : { x, y },
  );
  const field = area.centred(small.width, Math.ceil(small.height / perRow));
  const tileAt = (column: number, row: number): Tile =>
    tileFor(small.cells[row * small.width + column] ?? E.SPACE);
  if (area.hasBlockColour) {
    drawPixels(field, DARK, (column, row) => tileAt(column, row).colour);
    return field;
  }
  small.cells.forEach((_, cell) => {
    const [column, row] = [cell % small.width, Math.floor(cell / small.width)];
    const { mark, style } = tileAt(column, row);
    field.put(column, row, mark, style);
  });
  return field;
}
