import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Cave, windowOf } from '../../../../games/caves/cave.ts';
import {
  AMOEBA,
  type Element,
  elementsOf,
  headingOf,
  isCreature,
  SPACE,
} from '../../../../games/caves/elements.ts';
import { useSize } from '../../../ui/hooks.ts';
import { type Context, sprite } from './brush.ts';
import './community.ts';
import { drawSky } from './sky.ts';
import {
  bareSides,
  type Cells,
  dotOf,
  drawDots,
  drawTurned,
  isSolid,
  MIN_SPRITE_SIZE,
  pictureOf,
  restingFrame,
} from './tiles.ts';

const ALL_SIDES = 15;

function drawResting(
  context: Context,
  element: Element,
  frame: number,
  x: number,
  y: number,
  size: number,
): void {
  const picture = pictureOf(element);
  if (!picture) return;
  const image = sprite(picture, frame, size);
  if (isCreature(element)) drawTurned(context, image, x, y, headingOf(element));
  else context.drawImage(image, x, y);
}

function frameIn(cave: Cells, cell: number): number {
  const { cells, width } = cave;
  const element = cells[cell]!;
  const bare = bareSides(cave, cell, (other) =>
    element === AMOEBA ? cells[other] === AMOEBA : isSolid(cells[other]!),
  );
  return restingFrame(element, cell, cell % width, bare);
}

/** Draws an element without animation, on a dark background. The box is in device pixels. */
export function drawElement(
  context: Context,
  element: Element,
  x: number,
  y: number,
  size: number,
  frame = restingFrame(element, 0, 0, ALL_SIDES),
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
  drawElement(context, cave.cells[cell]!, x, y, size, frameIn(cave, cell));
}

type Pictured = Pick<Cave, 'width' | 'height' | 'cells' | 'window' | 'physics'>;

function drawCave(context: Context, cave: Pictured, size: number): void {
  const { width, height } = cave;
  const grid = { width, height, cells: elementsOf(cave.cells) };
  if (size < MIN_SPRITE_SIZE) return drawDots(context, grid, size);
  context.fillStyle = dotOf(SPACE);
  context.fillRect(0, 0, width * size, height * size);
  drawSky(context, cave, size);
  grid.cells.forEach((element, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    drawResting(context, element, frameIn(grid, cell), x * size, y * size, size);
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
    drawCave(context, cave, size);
  }, [cave.cells, width, size]);
  return <canvas ref={ref} class="cave-picture" />;
}
