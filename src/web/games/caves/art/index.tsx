import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Cave, windowOf } from '../../../../games/caves/cave.ts';
import { disguiseOf } from '../../../../games/caves/disguises.ts';
import {
  type Element,
  elementsOf,
  headingOf,
  isCreature,
  SPACE,
} from '../../../../games/caves/elements.ts';
import { useSize } from '../../../ui/hooks.ts';
import { type Context, sprite, withTints } from './brush.ts';
import { tintsOf } from './dress.ts';
import './community.ts';
import { drawSky } from './sky.ts';
import {
  type Cells,
  dotOf,
  drawDots,
  drawTurned,
  frameOf,
  lookOf,
  MIN_SPRITE_SIZE,
  type Setting,
} from './tiles.ts';

/** A cell with nothing round it. */
const ALONE: Cells = { width: 3, height: 3, cells: new Uint8Array(9) };
const MIDDLE = 4;

function settingOf({ width, height, cells }: Cells): Setting {
  return { width, height, at: (cell) => cells[cell]!, beat: 0, progress: 1 };
}

function drawResting(
  context: Context,
  element: Element,
  frame: number,
  x: number,
  y: number,
  size: number,
): void {
  const { picture, leaves } = lookOf(element);
  if (!picture) return;
  const image = sprite(picture, frame, size);
  if (isCreature(element)) drawTurned(context, image, x, y, headingOf(element));
  else context.drawImage(image, x, y);
  if (leaves)
    context.drawImage(sprite(leaves, 0, size), x + size / 4, y + size / 4, size / 2, size / 2);
}

/** Draws an element without animation, on a dark background. The box is in device pixels. */
export function drawElement(
  context: Context,
  element: Element,
  x: number,
  y: number,
  size: number,
  frame = frameOf(settingOf(ALONE), element, MIDDLE, 0),
): void {
  const isDot = size < MIN_SPRITE_SIZE;
  context.fillStyle = dotOf(isDot ? element : SPACE);
  context.fillRect(x, y, size, size);
  if (!isDot) drawResting(context, element, frame, x, y, size);
}

/** Draws one cell of a cave in the same way, but joins earth to the earth next to it. */
export function drawCell(
  context: Context,
  cave: Cells,
  cell: number,
  x: number,
  y: number,
  size: number,
): void {
  const element = cave.cells[cell]!;
  drawElement(
    context,
    element,
    x,
    y,
    size,
    frameOf(settingOf(cave), element, cell, cell % cave.width),
  );
}

type Pictured = Pick<Cave, 'width' | 'height' | 'cells' | 'window' | 'physics' | 'colours'>;

function drawCave(context: Context, cave: Pictured, size: number): void {
  const { width, height } = cave;
  const disguise = disguiseOf(cave);
  const grid = { width, height, cells: elementsOf(cave.cells).map((each) => disguise[each]!) };
  if (size < MIN_SPRITE_SIZE) return drawDots(context, grid, size);
  context.fillStyle = dotOf(SPACE);
  context.fillRect(0, 0, width * size, height * size);
  drawSky(context, cave, size);
  const setting = settingOf(grid);
  grid.cells.forEach((element, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    drawResting(context, element, frameOf(setting, element, cell, x), x * size, y * size, size);
  });
}

/** A whole cave, as large as fits the box that CSS gives to `.cave-picture`. */
export function CavePicture({ cave }: { cave: Pictured }): VNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const room = useSize(ref);
  const { x, y, width, height } = windowOf(cave);
  const fit = Math.min(room.width / width, room.height / height) * devicePixelRatio;
  // Sizes are rounded to powers of two, so that a page of many caves needs only a few sprites.
  const size = fit && 2 ** Math.max(0, Math.ceil(Math.log2(fit * 1.3)));
  useLayoutEffect(() => {
    if (size === 0) return;
    const canvas = Object.assign(ref.current!, { width: width * size, height: height * size });
    const context = canvas.getContext('2d')!;
    context.translate(-x * size, -y * size);
    withTints(tintsOf(cave), () => drawCave(context, cave, size));
  }, [cave.cells, width, size]);
  return <canvas ref={ref} class="cave-picture" />;
}
