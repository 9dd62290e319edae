import type { Grid } from '../../../../engine/grid.ts';
import * as is from '../../../../games/caves/elements.ts';
import type { View } from '../../../../games/caves/rules.ts';
import { type Context, type Picture, scatter, shade } from './brush.ts';
import { blastOf } from './effects.ts';
import { DOOR_FRAMES, earth, exit, GRAINS, HOLLOW, steel, wall } from './ground.ts';
import { drawMiner } from './miner.ts';
import * as things from './things.ts';

/** A cell smaller than this many pixels is drawn as a dot of one colour. */
export const MIN_SPRITE_SIZE = 6;
/** A diamond glints once in this many beats. */
const GLINT_EVERY = 44;

/** What a picture's frame may depend on, besides its element. */
export interface Setting extends Grid {
  /** The element that a cell's neighbours are drawn against. */
  at(this: void, cell: number): is.Element;
  /** It counts the frames of animation, and stays 0 where nothing should move. */
  readonly beat: number;
  /** The progress of the last step's animation, from 0 to 1. */
  readonly progress: number;
  /** Absent outside play. */
  readonly view?: View;
}

export interface Look {
  readonly picture?: Picture;
  /** Its colour where a cell is too small for a picture. */
  readonly dot: string;
  /**
   * Loose things pass behind whatever has a layer. `terrain` never moves by itself, and is cached.
   * Earth is drawn flush against that and against a `block`, but not against `ooze`.
   */
  readonly layer?: 'terrain' | 'block' | 'ooze';
  /** Without this, the frame is the element's variant. */
  frame?(this: void, setting: Setting, element: is.Element, cell: number, x: number): number;
  /** For a blast: what grows inside it. */
  readonly leaves?: Picture;
  /** For a form of the miner: what is drawn over him. */
  readonly carried?: Picture;
}

export const miner: Picture = (context) => drawMiner(context);

export const earthFrame: Look['frame'] = (setting, _, cell) =>
  bareSides(setting, cell, (other) => isSolid(setting.at(other))) + 16 * grainOf(cell);

/** A stone's rotation depends on its x position, so that it rolls whenever it moves sideways. */
export const rollingFrame: Look['frame'] = (_setting, _element, _cell, x) =>
  Math.round(x * 9) % things.TURN_FRAMES;

export const glintFrame: Look['frame'] = ({ beat }, _, cell) => {
  const glint = (beat + Math.floor(scatter(cell) * GLINT_EVERY)) % GLINT_EVERY;
  return beat === 0 || glint >= things.GLINT_FRAMES ? 0 : glint;
};

export const wingFrame: Look['frame'] = ({ beat }) => beat % things.WING_FRAMES;

export const BLAST_LOOK: Look = { picture: blastOf(false), dot: 'orange', frame: () => 2 };

export const CLASSIC_LOOKS = {
  space: { dot: HOLLOW },
  earth: { picture: earth, dot: 'earth black 20', layer: 'terrain', frame: earthFrame },
  wall: {
    picture: wall,
    dot: 'brick ivory 25',
    layer: 'terrain',
    frame: (_setting, _element, cell) => grainOf(cell),
  },
  steel: { picture: steel, dot: 'steel black 22', layer: 'terrain' },
  stone: { picture: things.stone, dot: 'stone', frame: rollingFrame },
  diamond: { picture: things.diamond, dot: 'cyan white 30', frame: glintFrame },
  explosive: { picture: things.explosive, dot: 'red' },
  'lit-explosive': {
    picture: things.explosive,
    dot: 'red',
    frame: ({ beat, progress }) => 1 + (beat && phase(progress, 4)),
  },
  player: { picture: miner, dot: 'yellow' },
  birth: { picture: miner, dot: 'yellow' },
  exit: { picture: exit, dot: 'wood-light' },
  'open-exit': {
    picture: exit,
    dot: 'white',
    frame: ({ view, progress }, _, cell) =>
      view?.was[cell] === is.EXIT ? Math.round(progress * DOOR_FRAMES) : DOOR_FRAMES,
  },
  monster: { picture: things.monster, dot: 'purple', frame: wingFrame },
  blast: BLAST_LOOK,
  'diamond-blast': { ...BLAST_LOOK, picture: blastOf(true), dot: 'cyan', leaves: things.diamond },
} satisfies Record<string, Look>;

/** A first visit has only the classic pictures. `community.ts` adds the rest. */
export const LOOKS: Partial<Record<is.PictureName, Look>> = { ...CLASSIC_LOOKS };

export interface Cells extends Grid {
  readonly cells: ArrayLike<is.Element>;
}

export function lookOf(element: is.Element): Look {
  return LOOKS[is.pictureNameOf(element)] ?? CLASSIC_LOOKS.space;
}

export function frameOf(setting: Setting, element: is.Element, cell: number, x: number): number {
  return lookOf(element).frame?.(setting, element, cell, x) ?? is.variantOf(element);
}

export function dotOf(element: is.Element): string {
  return shade(lookOf(element).dot);
}

export function phase(progress: number, frames: number): number {
  return Math.min(frames - 1, Math.floor(progress * frames));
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
  return (lookOf(element).layer ?? 'ooze') !== 'ooze';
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
