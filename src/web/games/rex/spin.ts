import type { Point } from '../../../engine/grid.ts';
import { BALL_RADIUS } from '../../../games/rex/tables.ts';

/** A direction from a ball's centre; z points up from the cloth. */
export interface Axis extends Point {
  readonly z: number;
}

/** Three perpendicular axes, slightly tilted. A ball has a mark at both ends of each. */
export const AT_REST: readonly Axis[] = [
  { x: 2 / 7, y: 3 / 7, z: 6 / 7 },
  { x: 3 / 7, y: -6 / 7, z: 2 / 7 },
  { x: -6 / 7, y: -2 / 7, z: 3 / 7 },
];

/** A ball's axes after it has rolled straight from one point to another. */
export function rolled(axes: readonly Axis[], from: Point, to: Point): readonly Axis[] {
  const run = Math.hypot(to.x - from.x, to.y - from.y);
  if (run === 0) return axes;
  const [alongX, alongY] = [(to.x - from.x) / run, (to.y - from.y) / run];
  const [sin, cos] = [Math.sin(run / BALL_RADIUS), Math.cos(run / BALL_RADIUS)];
  return axes.map(({ x, y, z }) => {
    const ahead = x * alongX + y * alongY;
    const gain = ahead * (cos - 1) + z * sin;
    return { x: x + gain * alongX, y: y + gain * alongY, z: z * cos - ahead * sin };
  });
}
