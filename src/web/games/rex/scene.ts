import type { Point } from '../../../engine/grid.ts';
import { angleOf } from '../../../games/rex/controls/aim.ts';
import { type Film, SWING_MS, TOPPLE_MS } from '../../../games/rex/film.ts';
import type { Position } from '../../../games/rex/physics.ts';
import type { Stroke } from '../../../games/rex/rules.ts';
import { pointsFor } from '../../../games/rex/series.ts';
import { distance } from '../../../games/rex/tables.ts';
import { prefersReducedMotion } from '../../theme.ts';
import type { CuePose, Sprite } from './pieces.tsx';

// Times here are in seconds since the cue hit the ball.
const SINK_SECONDS = 0.45;
const FALL_SECONDS = 0.5;
const CLEAR_SECONDS = 0.3;
const FOLLOW_THROUGH_SECONDS = 0.6;
export const FLOAT = 1.1;
const PLACE_SECONDS = 0.2;

/** The angular frequency and damping of a sinking ball's swing around the hole's centre. */
const RATTLE = 24;
const DAMPING = 8;

function progressOf(time: number, length: number): number {
  return Math.max(0, Math.min(1, time / length));
}

export function gapFor(strength: number): number {
  return 3 + 0.36 * strength;
}

export function swingingCue({ from, shot }: Stroke, time: number): CuePose {
  const swung = progressOf(time + SWING_MS / 1000, SWING_MS / 1000) ** 3;
  return {
    at: from.balls[from.struck]!,
    angle: angleOf(shot),
    gap: gapFor(shot.strength) * (1 - swung) - (shot.strength / 8) * progressOf(time, 0.08),
    opacity: 1 - progressOf(time, FOLLOW_THROUGH_SECONDS) ** 2,
  };
}

/** The balls' opacity. They fade out after the mushroom has fallen, as the table is cleared. */
export function clearing({ outcome, seconds }: Stroke, time: number): number {
  return outcome === 'toppled' ? progressOf(seconds + TOPPLE_MS / 1000 - time, CLEAR_SECONDS) : 1;
}

export function rollingBalls(film: Film, time: number, opacity: number): Sprite[] {
  return film.legs.flatMap((_, ball): Sprite[] => {
    const motion = film.at(ball, time);
    const drop = film.dropOf(ball);
    if (!motion) return [];
    if (!drop || time < drop.time) return [{ ball, x: motion.x, y: motion.y, opacity }];

    const since = time - drop.time;
    const sunk = progressOf(since, SINK_SECONDS);
    const turn = prefersReducedMotion() ? 0 : RATTLE * since;
    const swing = (middle: number, from: number, speed: number): number =>
      middle +
      Math.exp(-DAMPING * since) *
        ((from - middle) * Math.cos(turn) + (speed / RATTLE) * Math.sin(turn));
    const x = swing(drop.hole!.x, motion.x, motion.vx);
    const y = swing(drop.hole!.y, motion.y, motion.vy);
    return sunk < 1
      ? [{ ball, x, y, scale: 1 - 0.4 * sunk, opacity: opacity * (1 - sunk ** 2) }]
      : [];
  });
}

/** The balls at rest. A ball that has been placed since the last shot ended fades in. */
export function restingBalls(
  { balls }: Position,
  wasAt: (ball: number) => Point | undefined,
  since: number,
): Sprite[] {
  const left = 1 - progressOf(since, PLACE_SECONDS);
  return balls.flatMap((place, ball) => {
    if (!place) return [];
    const before = wasAt(ball);
    const isNew = !before || distance(before, place) > 0.1;
    return [{ ball, ...place, ...(isNew && { scale: 1 + 0.4 * left ** 2, opacity: 1 - left }) }];
  });
}

/** The mushroom is knocked away from the ball that hit it, and rocks as it lands. */
export function fallenMushroom(
  film: Film,
  home: Point,
  time: number,
): { at: Point; lean: number } | undefined {
  const knock = film.knocks.find(({ kind }) => kind === 'mushroom');
  if (!knock || time <= knock.time) return undefined;
  const ball = film.at(knock.ball, knock.time)!;
  const since = time - knock.time;
  const thrown = (0.6 + knock.speed / 150) * (1 - (1 - progressOf(since, FALL_SECONDS)) ** 3);
  const rock = prefersReducedMotion() ? 1 : Math.abs(Math.cos(9 * since));
  return {
    at: { x: home.x + (home.x - ball.x) * thrown, y: home.y + (home.y - ball.y) * thrown },
    lean: (ball.x > home.x ? -105 : 105) * (1 - Math.exp(-6 * since) * rock),
  };
}

/** The score labels that float up from the holes, with how far each has risen. */
export function risingPoints(
  film: Film,
  { outcome, seconds }: Stroke,
  time: number,
): { at: Point; points: number; risen: number }[] {
  return film.knocks.flatMap((knock) => {
    const risen = progressOf(time - knock.time, FLOAT);
    const counts = knock.kind === 'drop' && outcome !== 'lost' && knock.time <= seconds;
    return counts && risen > 0 && risen < 1
      ? [{ at: knock.hole!, points: pointsFor(knock), risen }]
      : [];
  });
}
