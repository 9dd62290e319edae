import { type Point, range } from '../../../engine/grid.ts';
import { below, fraction, pick, type Rng } from '../../../engine/random.ts';
import { Film } from '../film.ts';
import { LEAST_PARTING, type Motion, speedOf } from '../motion.ts';
import { FULL_STRENGTH, type Physics, type Position, type Shot } from '../physics.ts';
import { BALL_RADIUS, distance, HOLE_RADIUS, TABLES } from '../tables.ts';

// For the tests and the benchmark: hard shots, and a check that does not trust the simulation.

const TOLERANCE = 1e-6;
const SAMPLE_SECONDS = 0.02;

/** Every ball on the table, many of them against a cushion or each other. */
export function scattered({ table }: Physics, rng: Rng): Position {
  const { width, height, holes, mushroom, whites } = TABLES[table];
  const within = (size: number): number =>
    Math.max(BALL_RADIUS, Math.min(size - BALL_RADIUS, fraction(rng) * size));
  const balls: Point[] = [];
  while (balls.length <= whites) {
    const neighbour = below(rng, 4) === 0 ? balls.at(-1) : undefined;
    const ball = neighbour
      ? { x: neighbour.x, y: neighbour.y - 2 * BALL_RADIUS }
      : { x: within(width), y: within(height) };
    const isClear = (points: readonly Point[], by: number): boolean =>
      points.every((point) => distance(point, ball) >= by);
    const fits = ball.y >= BALL_RADIUS && isClear([mushroom, ...holes], HOLE_RADIUS);
    if (fits && isClear(balls, 2 * BALL_RADIUS)) balls.push(ball);
  }
  return { balls, struck: below(rng, balls.length) };
}

/** At a ball or the mushroom: either anywhere on it at full strength, or within a hair of its edge. */
export function hardShot({ table }: Physics, { balls, struck }: Position, rng: Rng): Shot {
  const from = balls[struck]!;
  const { mushroom } = TABLES[table];
  const target = pick(rng, [mushroom, ...balls.filter((ball) => ball !== from)])!;
  const reach = target === mushroom ? BALL_RADIUS : 2 * BALL_RADIUS;
  const grazes = below(rng, 2) === 0;
  const offset = grazes ? pick(rng, [-1, 1]) * (1 - fraction(rng) / 1000) : 2 * fraction(rng) - 1;
  const apart = distance(from, target);
  const sin = Math.max(-1, Math.min(1, (offset * reach) / apart));
  const cos = Math.sqrt(1 - sin * sin);
  const [x, y] = [(target.x - from.x) / apart, (target.y - from.y) / apart];
  return {
    x: Math.round(1e6 * (x * cos - y * sin)),
    y: Math.round(1e6 * (x * sin + y * cos)),
    strength: grazes ? 1 + below(rng, FULL_STRENGTH) : FULL_STRENGTH,
  };
}

/** The least distance from the origin of a point that goes straight from one place to another. */
function closest(from: Point, to: Point): number {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const share = Math.max(0, Math.min(1, -(from.x * x + from.y * y) / (x * x + y * y) || 0));
  return distance(from, { x: -share * x, y: -share * y });
}

/** The balls at one moment of a shot. */
interface Sample {
  readonly time: number;
  readonly balls: readonly Motion[];
}

function samplesOf(film: Film): Sample[] {
  const steps = range(Math.ceil(film.seconds / SAMPLE_SECONDS)).map((n) => n * SAMPLE_SECONDS);
  const events = film.legs.flat().map(({ time }) => time);
  return [...new Set([...steps, ...events])]
    .sort((one, other) => one - other)
    .map((time) => ({ time, balls: film.legs.map((_, ball) => film.at(ball, time)!) }));
}

/** Whether two things, each as it was and as it is, came within `reach` in between. */
function overlaps(
  one: [Motion, Point],
  other: [Motion, Point],
  reach: number,
  span: number,
): boolean {
  const [[was, is], [otherWas, otherIs]] = [one, other];
  const from = { x: was.x - otherWas.x, y: was.y - otherWas.y };
  const to = { x: is.x - otherIs.x, y: is.y - otherIs.y };
  // A path strays from the straight line between two samples by no more than this.
  const bend =
    (distance({ x: was.ax, y: was.ay }, { x: otherWas.ax, y: otherWas.ay }) * span * span) / 8;
  return distance(is, otherIs) < reach - TOLERANCE || closest(from, to) < reach - bend - TOLERANCE;
}

/** Looks at a shot at each of its events and in short steps between, and names what is impossible. */
export function faultsOf(physics: Physics, position: Position, shot: Shot): string[] {
  const { width, height, holes, mushroom } = TABLES[physics.table];
  const stem = { ...mushroom, vx: 0, vy: 0, ax: 0, ay: 0 };
  const film = new Film(physics, position, shot);
  const dropsAt = position.balls.map((_, ball) => film.dropOf(ball)?.time ?? Infinity);
  const fallsAt = film.knocks.find(({ kind }) => kind === 'mushroom')?.time ?? Infinity;
  const depthOf = (ball: Point): number =>
    HOLE_RADIUS - holes.reduce((least, hole) => Math.min(least, distance(hole, ball)), Infinity);
  // Twice the energy. A ball that has dropped may first have passed on what the hole's pull gave it.
  const energyOf = (ball: Motion): number =>
    speedOf(ball) * speedOf(ball) - 2 * physics.pull * Math.max(0, depthOf(ball));

  const faults = new Set<string>();
  const samples = samplesOf(film);
  let energyBefore = Infinity;
  for (const [index, { time, balls }] of samples.entries()) {
    const before = samples[index - 1] ?? samples[0]!;
    const span = time - before.time;
    const moves = balls.flatMap((ball, id): [Motion, Motion][] =>
      time < dropsAt[id]! ? [[before.balls[id]!, ball]] : [],
    );
    for (const [at, move] of moves.entries()) {
      const [, ball] = move;
      const room = Math.min(ball.x, ball.y, width - ball.x, height - ball.y);
      const meets = (other: [Motion, Motion]): boolean =>
        overlaps(move, other, 2 * BALL_RADIUS, span);
      if (!(room > BALL_RADIUS - TOLERANCE)) faults.add('escape');
      if (moves.slice(0, at).some(meets)) faults.add('overlap');
      if (time <= fallsAt && overlaps(move, [stem, stem], BALL_RADIUS, span))
        faults.add('mushroom');
      if (time === film.seconds && (speedOf(ball) > 0 || depthOf(ball) > TOLERANCE))
        faults.add('unrest');
    }
    if (moves.some(([, ball]) => speedOf(ball) > 0 && depthOf(ball) > -0.5)) continue;
    const energy = balls.reduce((sum, ball) => sum + energyOf(ball), 0);
    if (energy > energyBefore + LEAST_PARTING * LEAST_PARTING) faults.add('energy');
    energyBefore = energy;
  }
  return [...faults];
}
