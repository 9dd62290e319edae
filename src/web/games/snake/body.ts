import { type Grid, type Point, pointOf, STEP } from '../../../engine/grid.ts';
import { segment, type Snake } from '../../../games/snake/snake.ts';
import { colour } from '../../theme.ts';
import { disc } from '../../ui/canvas.ts';
import { SKINS } from './skins.ts';

const GIRTH = 0.7;
const TIP_GIRTH = 0.26;
/** In cells: the length over which the tail thins. */
const TAPER = 3;
const TAPER_PIECES = 18;
/** Each ring's colour, and how much wider than the body it is. One of the two shows on any grass. */
const HALO = [
  ['black', 0.56],
  ['white', 0.42],
] as const;

interface Pose {
  readonly seat: number;
  /** The progress of the last step's animation, from 0 to 1. */
  readonly progress: number;
  /** How far a crashing head is pressed into what it hit, from 0 to 1. */
  readonly bump: number;
  readonly isEating: boolean;
  /** Among several snakes, a player's own has a ring of light round it. */
  readonly hasHalo: boolean;
}

/**
 * The middle of each cell from the head back to the cell that the tail has left. The line goes
 * straight on through a wall that wraps, so it may lie partly outside the field.
 */
function spineOf(grid: Grid, snake: Snake): Point[] {
  const spine = [pointOf(grid, segment(snake, 0))];
  const unwrap = (step: number): number => (Math.abs(step) > 1 ? -Math.sign(step) : step);
  let previous = spine[0]!;
  for (let index = 1; index <= snake.length; index++) {
    const next = pointOf(grid, index < snake.length ? segment(snake, index) : snake.trail);
    const { x, y } = spine[index - 1]!;
    spine.push({ x: x + unwrap(next.x - previous.x), y: y + unwrap(next.y - previous.y) });
    previous = next;
  }
  return spine;
}

/** The point at a distance along the spine, which rounds each corner within its cell. */
function along(spine: readonly Point[], distance: number): Point {
  const index = Math.round(distance);
  const middle = spine[index]!;
  const [before, after] = [spine[index - 1], spine[index + 1]];
  const t = distance - index + 0.5;
  const blend = (axis: 'x' | 'y'): number => {
    const back = before ? before[axis] - middle[axis] : middle[axis] - after![axis];
    const on = after ? after[axis] - middle[axis] : -back;
    return middle[axis] + (back * (1 - t) * (1 - t) + on * t * t) / 2;
  };
  return { x: blend('x'), y: blend('y') };
}

function trace(spine: readonly Point[], from: number, to: number): Path2D {
  const path = new Path2D();
  const reach = (distance: number): void => {
    const { x, y } = along(spine, distance);
    path.lineTo(x, y);
  };
  const [first, last] = [Math.round(from) + 1, Math.round(to) - 1];
  for (let at = from; at < Math.min(to, first - 0.5); at += 0.125) reach(at);
  for (let index = first; index <= last; index++) {
    const [before, { x, y }, after] = [spine[index - 1]!, spine[index]!, spine[index + 1]!];
    if (index !== first && (before.x === after.x || before.y === after.y)) continue;
    path.lineTo((before.x + x) / 2, (before.y + y) / 2);
    path.quadraticCurveTo(x, y, (after.x + x) / 2, (after.y + y) / 2);
  }
  for (let at = Math.max(from, last + 0.5); at < to; at += 0.125) reach(at);
  reach(to);
  return path;
}

/** The offsets at which to draw copies of a snake that passes through wrapping walls. */
function copiesOf(spine: readonly Point[], { width, height }: Grid): Point[] {
  const copies: Point[] = [];
  for (const point of spine) {
    const x = -Math.floor(point.x / width) * width;
    const y = -Math.floor(point.y / height) * height;
    if (!copies.some((copy) => copy.x === x && copy.y === y)) copies.push({ x, y });
  }
  return copies;
}

function drawHead(
  context: CanvasRenderingContext2D,
  snake: Snake,
  pose: Pose,
  facing: number,
): void {
  const skin = SKINS[pose.seat]!.token;
  context.rotate(facing);
  context.translate(pose.bump * 0.22, 0);
  if (pose.isEating && pose.progress < 0.8)
    disc(context, 0.3, 0, 0.27, colour('raspberry black 45'));
  disc(context, 0, 0, 0.47, colour(`${skin} black 42`));
  disc(context, 0, 0, 0.42, colour(skin));
  // The eyes look towards a queued turn at once, so that a key press shows before the next step.
  const gaze = STEP[snake.turns[0] ?? snake.heading];
  const look = Math.atan2(gaze.y, gaze.x) - facing;
  for (const side of [-0.23, 0.23]) {
    disc(context, 0.03, side, 0.21, colour(`${skin} black 42`));
    disc(context, 0.03, side, 0.18, colour('white'));
    if (snake.crash) {
      context.lineWidth = 0.06;
      context.strokeStyle = colour('black');
      context.stroke(new Path2D(`M-.06 ${side - 0.09}l.18 .18m0 -.18l-.18 .18`));
    } else {
      disc(
        context,
        0.03 + 0.07 * Math.cos(look),
        side + 0.07 * Math.sin(look),
        0.1,
        colour('black'),
      );
    }
    disc(context, 0.32, side * 0.42, 0.03, colour(`${skin} black 55`));
  }
}

/** Returns where the head is drawn. */
export function drawSnake(
  context: CanvasRenderingContext2D,
  grid: Grid,
  snake: Snake,
  pose: Pose,
): Point {
  const { token: skin, ink, width, dashes, cap } = SKINS[pose.seat]!;
  const spine = spineOf(grid, snake);
  const nose = 1 - pose.progress;
  const grew = snake.trail === segment(snake, snake.length - 1);
  const tip = grew ? snake.length - 1 : snake.length - pose.progress;
  const taper = Math.min(TAPER, (tip - nose) / 2);
  const trunk = trace(spine, nose, tip - taper);
  const pieces = Array.from({ length: TAPER_PIECES }, (_, piece) => {
    const part = (piece + 1) / TAPER_PIECES;
    const end = tip - taper * (1 - part);
    const girth = GIRTH - (GIRTH - TIP_GIRTH) * part ** 1.6;
    return { path: trace(spine, end - taper / TAPER_PIECES, end), girth };
  });
  const head = along(spine, nose);
  const neck = along(spine, nose + 0.2);
  const crash = STEP[snake.heading];
  const facing = snake.crash
    ? Math.atan2(crash.y, crash.x)
    : Math.atan2(head.y - neck.y, head.x - neck.x);

  for (const copy of copiesOf(spine, grid)) {
    context.save();
    context.translate(copy.x, copy.y);
    context.lineCap = context.lineJoin = 'round';
    for (const [recipe, extra] of [
      ...(pose.hasHalo ? HALO : []),
      [`${skin} black 42`, 0.1],
      [skin, 0],
    ] as const) {
      context.strokeStyle = colour(recipe);
      if (extra > 0.1) disc(context, head.x, head.y, 0.42 + extra / 2, colour(recipe));
      for (const { path, girth } of [{ path: trunk, girth: GIRTH }, ...pieces]) {
        context.lineWidth = girth + extra;
        context.stroke(path);
      }
    }
    context.strokeStyle = colour(`${skin} ${ink.join(' ')}`);
    context.lineCap = cap;
    context.lineWidth = width;
    context.setLineDash(dashes);
    context.stroke(trace(spine, nose, Math.max(nose, tip - taper * 0.45)));
    context.setLineDash([]);
    context.lineCap = 'round';
    context.translate(head.x, head.y);
    drawHead(context, snake, pose, facing);
    context.restore();
  }
  return head;
}
