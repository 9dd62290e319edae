import { type Point, range } from '../../engine/grid.ts';
import { below, type Rng } from '../../engine/random.ts';
import type { Position } from './physics.ts';
import {
  BALL_RADIUS,
  type Balls,
  CAP_RADIUS,
  distance,
  HOLE_RADIUS,
  RED,
  type Table,
} from './tables.ts';

const SHIFTS_PER_UNIT = 100;
/** A ball is set down this far from its neighbour, so that it can be played away untouched. */
const HAIR = 0.01;

/**
 * How far the opening's white lies off its spot. Without this one learnt shot would restore the
 * opening for ever. It is never near the last shift, lest chance should let that shot work again.
 */
export function drawShift(most: number, last: number, rng: Rng): number {
  for (;;) {
    const shift = below(rng, 2 * most * SHIFTS_PER_UNIT + 1) / SHIFTS_PER_UNIT - most;
    if (Math.abs(shift - last) >= most / 2) return shift;
  }
}

export function opening({ whiteSpot, cueSpot, whites }: Table, shift: number): Position {
  const white = { x: whiteSpot.x + shift, y: whiteSpot.y };
  return { balls: [cueSpot, white, ...range(whites - 1).map(() => null)], struck: RED };
}

/** The red is first, and is struck. */
export function placed({ whites }: Table, balls: readonly Point[]): Position {
  return { balls: range(whites + 1).map((ball) => balls[ball] ?? null), struck: RED };
}

/** All that a ball must be set down clear of, each with the least distance from its centre. */
function obstaclesOn({ holes, mushroom }: Table, balls: Balls): (Point & { reach: number })[] {
  return [
    ...balls.flatMap((ball) => (ball ? [{ ...ball, reach: 2 * BALL_RADIUS }] : [])),
    ...holes.map((hole) => ({ ...hole, reach: BALL_RADIUS + HOLE_RADIUS })),
    { ...mushroom, reach: BALL_RADIUS + CAP_RADIUS },
  ];
}

/** Whether the balls all lie on the cloth, and touch nothing. */
export function isClear(table: Table, balls: readonly Point[]): boolean {
  return balls.every(
    ({ x, y }, index) =>
      Math.min(x, y, table.width - x, table.height - y) > BALL_RADIUS &&
      obstaclesOn(table, balls.slice(0, index)).every(
        (each) => distance({ x, y }, each) > each.reach,
      ),
  );
}

/** The cue spot, or else the nearest clear place on the centre line. */
function clearPlace(table: Table, balls: Balls): Point {
  const { cueSpot, height } = table;
  const obstacles = obstaclesOn(table, balls);
  const edges = obstacles.flatMap(({ x, y, reach }) => {
    const square = reach * reach - (x - cueSpot.x) * (x - cueSpot.x);
    return square < 0 ? [] : [y + Math.sqrt(square) + HAIR, y - Math.sqrt(square) - HAIR];
  });
  // Five balls are too few to cover the line of either table.
  return [cueSpot.y, ...edges]
    .filter((y) => y >= BALL_RADIUS && y <= height - BALL_RADIUS)
    .sort((one, other) => Math.abs(one - cueSpot.y) - Math.abs(other - cueSpot.y))
    .map((y) => ({ x: cueSpot.x, y }))
    .find((place) => obstacles.every((each) => distance(place, each) >= each.reach))!;
}

function nearestTheBottom(balls: Balls): number {
  const [lowest] = range(balls.length).sort(
    (one, other) => balls[other]!.y - balls[one]!.y || balls[one]!.x - balls[other]!.x,
  );
  return lowest!;
}

/** Puts down the ball for the next shot. At least one must be on the table. */
export function respot(table: Table, balls: Balls): Position {
  const struck = balls.includes(null) ? balls.indexOf(null) : nearestTheBottom(balls);
  return { balls: balls.with(struck, clearPlace(table, balls.with(struck, null))), struck };
}
