import type { Point } from '../../../../engine/grid.ts';
import * as is from '../../../../games/caves/elements.ts';
import { THROUGH, WAYS } from '../../../../games/caves/moves.ts';
import type { View } from '../../../../games/caves/rules.ts';
import { UNCHANGED } from '../../../../games/caves/world.ts';
import { type Context, type Picture, sprite } from '../art/brush.ts';
import { BLAST_FRAMES, blastOf, crumbs, dust, PUFF_FRAMES, sparks } from '../art/effects.ts';
import { corners, CORNERS_SCALE } from '../art/ground.ts';
import {
  drawTurned,
  earthFrame,
  earthyCorners,
  frameOf,
  isSolid,
  lookOf,
  phase,
  type Setting,
} from '../art/tiles.ts';
import type { Area } from './camera.ts';
import { overlaps } from './damage.ts';
import { isStill, type Spot } from './spots.ts';
import type { Terrain } from './terrain.ts';

/** The fraction of a step after which something dug or blown up has disappeared. */
export const GONE_AT = 0.55;

/** One frame of a cave in play. The context's origin is the cave's top left. */
export interface Scene extends Setting {
  readonly context: Context;
  readonly view: View;
  readonly terrain: Terrain;
  /** The cells one step ago, used to work out how a creature turned as it moved. */
  readonly before: Uint8Array;
  readonly size: number;
  /** The visible part of the cave, in pixels. */
  readonly shown: Area;
  readonly now: number;
  /** Whether reduced motion is on, in which case nothing glints, flickers or flashes. */
  readonly isCalm: boolean;
}

/** The interpolated position, in cells, of the object that is moving into a cell. */
export function placeOf({ view, progress }: Pick<Scene, 'view' | 'progress'>, cell: number): Point {
  const way = WAYS[view.motion[cell]!]!;
  return {
    x: (cell % view.width) - way.x * (1 - progress),
    y: Math.floor(cell / view.width) - way.y * (1 - progress),
  };
}

function drawSprite(
  { context, size, shown }: Scene,
  picture: Picture,
  frame: number,
  x: number,
  y: number,
  scale = 1,
): void {
  const side = Math.round(size * scale);
  const inset = (1 - scale) / 2;
  const left = Math.round((x + inset) * size);
  const top = Math.round((y + inset) * size);
  if (!overlaps(shown, left, top, side)) return;
  // Enlarged sprites are cached at their own size. Shrinking ones are brief, so they are scaled.
  if (side >= size) context.drawImage(sprite(picture, frame, side), left, top);
  else context.drawImage(sprite(picture, frame, size), left, top, side, side);
}

/** Whether the element is part of the cave's structure, which loose objects are drawn behind. */
function isFixed(element: is.Element): boolean {
  return lookOf(element).layer !== undefined;
}

function drawElement(scene: Scene, element: is.Element, cell: number, at: Point, scale = 1): void {
  const { picture } = lookOf(element);
  if (!picture) return;
  const frame = frameOf(scene, element, cell, at.x);
  if (!is.isCreature(element)) return drawSprite(scene, picture, frame, at.x, at.y, scale);
  const { context, size, view, progress } = scene;
  const heading = is.headingOf(element);
  const way = WAYS[view.motion[cell]!]!;
  const before = scene.before[cell - way.y * view.width - way.x]!;
  const turn = is.isCreature(before) ? ((heading - is.headingOf(before) + 5) % 4) - 1 : 0;
  const turns = heading - turn * Math.max(0, 1 - progress * 1.6);
  drawTurned(context, sprite(picture, frame, size), at.x * size, at.y * size, turns);
}

/** Clips `draw` to the part of a cell that an object moving along `way` has or has not passed. */
function clipped(scene: Scene, at: Point, way: Point, isPassed: boolean, draw: () => void): void {
  const { context, size, progress } = scene;
  const shift = isPassed ? progress - 1 : Math.min(1, progress * 1.15);
  context.save();
  context.beginPath();
  context.rect((at.x + way.x * shift) * size, (at.y + way.y * shift) * size, size, size);
  context.clip();
  draw();
  context.restore();
}

/** Draws what a cell held before the last step, as it disappears. */
function drawLeaving(scene: Scene, cell: number, at: Point): void {
  const { view, progress } = scene;
  const [element, old, way] = [view.cells[cell]!, view.was[cell]!, WAYS[view.motion[cell]!]!];
  if (old === is.OPEN_EXIT || old === is.OPEN_HIDDEN_EXIT)
    return drawElement(scene, is.OPEN_EXIT, cell, at);
  const isSame =
    is.kindOf(old) === is.kindOf(element) ||
    lookOf(old) === lookOf(element) ||
    element === is.OPEN_EXIT;
  const isNewForm = is.isMiner(old) && (!is.isGrown(old) || is.isGrown(element));
  if (progress === 1 || isSame || is.isBlast(old) || isNewForm) return;
  if (is.isBlast(element)) {
    if (progress < GONE_AT) drawElement(scene, old, cell, at);
  } else if (is.isSoil(old) && element !== is.SPACE) {
    clipped(scene, at, way, false, () => drawElement(scene, old, cell, at));
  } else {
    const pull = element === is.SPACE ? progress * 0.8 : 0;
    const to = { x: at.x + way.x * pull, y: at.y + way.y * pull };
    drawElement(scene, old, cell, to, 1 - progress * progress);
  }
}

function drawLoose(scene: Scene, cell: number): void {
  const { view, progress } = scene;
  const [element, old] = [view.cells[cell]!, view.was[cell]!];
  const at = placeOf(scene, cell);
  const isAboveMagic =
    view.motion[cell] === THROUGH &&
    progress < 0.5 &&
    view.cells[cell - view.width] === is.MAGIC_WALL;
  if (isAboveMagic) {
    return drawElement(scene, is.likeOf(element) === is.STONE ? is.DIAMOND : is.STONE, cell, at);
  }
  const hasLanded = is.isFalling(old) && is.isResting(element) && !scene.isCalm;
  const hop = hasLanded ? 0.07 * Math.sin(Math.PI * progress) : 0;
  drawElement(scene, element, cell, { x: at.x, y: at.y - hop }, old === is.AMOEBA ? progress : 1);
}

function drawFixed(scene: Scene, cell: number, at: Point): void {
  const { cells, motion } = scene.view;
  const draw = (): void => drawElement(scene, cells[cell]!, cell, at);
  if (motion[cell]) clipped(scene, at, WAYS[motion[cell]]!, true, draw);
  else draw();
}

function drawTerrain(scene: Scene, parts: readonly Area[]): void {
  const { context, view, terrain, shown, size, progress } = scene;
  terrain.draw(context, shown, parts, size, `${view.steps} ${progress < GONE_AT}`, (x, y) => {
    const cell = y * view.width + x;
    const element = x >= 0 && x < view.width ? view.cells[cell] : undefined;
    if (element === undefined || !isStill(element)) return undefined;
    return sprite(lookOf(element).picture!, frameOf(scene, element, cell, x), size);
  });
}

function drawCorners(scene: Scene, cell: number, { x, y }: Point): void {
  const element = scene.at(cell);
  if (isSolid(element) || element === is.EXIT || element === is.OPEN_EXIT) return;
  const rounded = earthyCorners(
    scene.view,
    cell,
    (other) => lookOf(scene.at(other)).frame === earthFrame,
  );
  if (rounded > 0) drawSprite(scene, corners, rounded, x, y, CORNERS_SCALE);
}

/** Draws blasts, and the crumbs, sparks and dust of the last step. */
function drawEffects(scene: Scene, cell: number, { x, y }: Point): void {
  const { view, progress, isCalm } = scene;
  const [element, old] = [view.cells[cell]!, view.was[cell]!];
  if (is.isBlast(element)) {
    const burnt = (is.stageOf(element) + progress) / view.blastStages;
    const leavesDiamond = is.kindOf(element) === is.DIAMOND_BLAST;
    const { leaves } = lookOf(element);
    if (leaves) drawSprite(scene, leaves, 0, x, y, burnt);
    const frame = phase(burnt, BLAST_FRAMES) + BLAST_FRAMES * ((x + y) % 3);
    return drawSprite(scene, blastOf(leavesDiamond, isCalm), frame, x, y, 1.45);
  }
  if (progress === 1 || isCalm) return;
  const isTaken = is.isGrown(element) || element === is.SPACE;
  const puff =
    (isTaken && is.isSoil(old) && crumbs) ||
    (isTaken && is.likeOf(old) === is.DIAMOND && sparks) ||
    (is.isFalling(old) && is.isResting(element) && dust);
  if (puff) drawSprite(scene, puff, phase(progress, PUFF_FRAMES), x, y, 1.3);
}

/** Draws the spots, and the terrain within `parts`, back to front. `drawMiner` draws the miners. */
export function drawScene(
  scene: Scene,
  spots: readonly Spot[],
  parts: readonly Area[],
  drawMiner: (cell: number) => void,
): void {
  const { cells, was } = scene.view;
  const miners: number[] = [];
  for (const spot of spots) {
    const { cell } = spot;
    const element = cells[cell]!;
    if (was[cell] !== UNCHANGED) drawLeaving(scene, cell, spot);
    if (is.isMiner(element)) miners.push(cell);
    else if (element !== is.SPACE && !is.isBlast(element) && !isFixed(element))
      drawLoose(scene, cell);
  }
  drawTerrain(scene, parts);
  for (const spot of spots) {
    const element = cells[spot.cell]!;
    if (isFixed(element) && !isStill(element)) drawFixed(scene, spot.cell, spot);
  }
  for (const spot of spots) drawCorners(scene, spot.cell, spot);
  miners.forEach((cell) => drawMiner(cell));
  for (const spot of spots) {
    const { cell } = spot;
    if (was[cell] !== UNCHANGED || is.isBlast(cells[cell]!)) drawEffects(scene, cell, spot);
  }
}
