import type { Grid } from '../../../../engine/grid.ts';
import * as is from '../../../../games/caves/elements.ts';
import { colour } from '../../../theme.ts';
import { type Context, type Picture, scatter } from './brush.ts';
import { blastOf } from './effects.ts';
import { DOOR_FRAMES, earth, exit, GRAINS, HOLLOW, steel, wall } from './ground.ts';
import { drawMiner } from './miner.ts';
import * as things from './things.ts';

/** A cell smaller than this many pixels is drawn as a dot of one colour. */
export const MIN_SPRITE_SIZE = 6;
export const OOZE_FRAMES = 8;

const miner: Picture = (context) => drawMiner(context);

/** For names in the table of elements, the picture and the colour of its dot. */
export type Looks<Name extends string> = Record<Name, readonly [Picture | undefined, dot: string]>;

export const CLASSIC_LOOKS = {
  space: [undefined, HOLLOW],
  earth: [earth, 'earth black 20'],
  wall: [wall, 'brick ivory 25'],
  steel: [steel, 'steel black 22'],
  stone: [things.stone, 'stone'],
  diamond: [things.diamond, 'cyan white 30'],
  explosive: [things.explosive, 'red'],
  'lit-explosive': [things.explosive, 'red'],
  player: [miner, 'yellow'],
  birth: [miner, 'yellow'],
  exit: [exit, 'wood-light'],
  'open-exit': [exit, 'white'],
  monster: [things.monster, 'purple'],
  blast: [blastOf(false), 'orange'],
  'diamond-blast': [blastOf(true), 'cyan'],
} satisfies Looks<string>;

/** A first visit has only the classic pictures. `community.ts` adds the rest. */
export const LOOKS: Partial<Looks<is.PictureName>> = { ...CLASSIC_LOOKS };

const SOLID = new Set<is.PictureName>([
  'earth',
  'wall',
  'steel',
  'hidden-exit',
  'magic-wall',
  'widening-wall',
  'rising-wall',
  'spreading-wall',
]);

export interface Cells extends Grid {
  readonly cells: ArrayLike<is.Element>;
}

export function pictureOf(element: is.Element): Picture | undefined {
  return LOOKS[is.pictureNameOf(element)]?.[0];
}

export function dotOf(element: is.Element): string {
  return colour(LOOKS[is.pictureNameOf(element)]?.[1] ?? HOLLOW);
}

/** A bitmask of a cell's sides, clockwise from the top, whose neighbour fails `joins`. */
export function bareSides(
  { width, height }: Grid,
  cell: number,
  joins: (cell: number) => boolean,
): number {
  const x = cell % width;
  return (
    (cell < width || joins(cell - width) ? 0 : 1) +
    (x === width - 1 || joins(cell + 1) ? 0 : 2) +
    (cell >= width * (height - 1) || joins(cell + width) ? 0 : 4) +
    (x === 0 || joins(cell - 1) ? 0 : 8)
  );
}

/** Whether neighbouring earth is drawn flush against this element. */
export function isSolid(element: is.Element): boolean {
  return SOLID.has(is.pictureNameOf(element));
}

/** A bit for each corner of a cell, from the top right, that has earth on both sides. */
export function earthyCorners(
  grid: Grid,
  cell: number,
  isEarth: (cell: number) => boolean,
): number {
  const sides = bareSides(grid, cell, (other) => !isEarth(other));
  return sides & ((sides >> 1) | (sides << 3));
}

function grainOf(cell: number): number {
  return Math.floor(scatter(cell) * GRAINS);
}

/** A stone's rotation depends on its x position, so that it rolls whenever it moves sideways. */
function rotationFrameOf(x: number): number {
  return Math.round(x * 9) % things.TURN_FRAMES;
}

/** The sprite frame for an element at rest. */
export function restingFrame(element: is.Element, cell: number, x: number, bare: number): number {
  const picture = is.pictureNameOf(element);
  if (picture === 'earth') return bare + 16 * grainOf(cell);
  if (picture === 'amoeba') return bare;
  if (picture === 'wall') return grainOf(cell);
  if (picture === 'stone') return rotationFrameOf(x);
  if (is.isBlast(element)) return 2;
  return picture === 'open-exit' ? DOOR_FRAMES : 0;
}

/** Draws a sprite turned clockwise by a number of right angles. */
export function drawTurned(
  context: Context,
  image: ImageBitmap,
  x: number,
  y: number,
  turns: number,
): void {
  const half = image.width / 2;
  context.save();
  context.translate(x + half, y + half);
  context.rotate((turns * Math.PI) / 2);
  context.drawImage(image, -half, -half);
  context.restore();
}

/** Draws a whole cave as dots, with one rectangle for each run of identical cells. */
export function drawDots(context: Context, { width, cells }: Cells, size: number): void {
  const dots: string[] = [];
  for (let start = 0, end = 1; start < cells.length; end++) {
    const element = cells[start]!;
    if (end % width !== 0 && cells[end] === element) continue;
    context.fillStyle = dots[element] ??= dotOf(element);
    const [x, y] = [start % width, Math.floor(start / width)];
    context.fillRect(x * size, y * size, (end - start) * size, size);
    start = end;
  }
}
