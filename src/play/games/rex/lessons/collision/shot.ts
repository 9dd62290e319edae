import type { Point } from '../../../../../engine/grid.ts';
import { advance, type Motion, speedOf } from '../../../../../games/rex/motion.ts';
import { type Physics, Roll } from '../../../../../games/rex/physics.ts';
import { distance } from '../../../../../games/rex/tables.ts';
import type { Position } from './position.ts';

/** The classic balls, on the open end of the long table. */
export const PHYSICS: Physics = {
  table: 'pub',
  friction: 71,
  pull: 600,
  topSpeed: 426,
  ballBounce: 100,
  cushionBounce: 100,
};
export const RED_AT = { x: 80, y: 700 };
export const WHITE_AT = { x: 155, y: 700 };

export const dot = (one: Point, other: Point): number => one.x * other.x + one.y * other.y;
export const sizeOf = ({ x, y }: Point): number => Math.hypot(x, y);
export const velocityOf = ({ vx, vy }: Motion): Point => ({ x: vx, y: vy });

export function degreesBetween(one: Point, other: Point): number {
  const sine = Math.abs(one.x * other.y - one.y * other.x);
  return Math.round((Math.atan2(sine, dot(one, other)) * 180) / Math.PI);
}

export function later(motion: Motion, seconds: number): Motion {
  const copy = { ...motion };
  const untilRest = speedOf(copy) / PHYSICS.friction;
  advance(copy, Math.min(seconds, untilRest));
  return copy;
}

/** The direction from the red ball's centre to the white one's, with a length of 1. */
export function lineFrom(red: Point): Point {
  const apart = distance(red, WHITE_AT);
  return { x: (WHITE_AT.x - red.x) / apart, y: (WHITE_AT.y - red.y) / apart };
}

export function split(velocity: Point, line: Point): { along: Point; across: Point } {
  const size = dot(velocity, line);
  const along = { x: size * line.x, y: size * line.y };
  return { along, across: { x: velocity.x - along.x, y: velocity.y - along.y } };
}

export interface Hit {
  /** The red ball as it leaves the cue, and as it touches the white one, `seconds` later. */
  readonly start: Motion;
  readonly touch: Motion;
  readonly seconds: number;
  /** The two balls as they part. */
  readonly red: Motion;
  readonly white: Motion;
}

/** Has the game's own physics play the shot, as far as the collision. */
export function hitOf({ aim, strength }: Pick<Position, 'aim' | 'strength'>): Hit {
  const angle = (aim * Math.PI) / 180;
  const shot = { x: Math.cos(angle), y: Math.sin(angle), strength };
  const motions: Motion[] = [];
  const balls = [RED_AT, WHITE_AT];
  const roll = new Roll(PHYSICS, { balls, struck: 0 }, shot, (ball, _, motion) => {
    const { x, y, vx, vy, ax, ay } = motion;
    motions[ball] = { x, y, vx, vy, ax, ay };
  });
  const start = motions[0]!;
  roll.step();
  const seconds = roll.time;
  return { start, touch: later(start, seconds), seconds, red: motions[0]!, white: motions[1]! };
}
