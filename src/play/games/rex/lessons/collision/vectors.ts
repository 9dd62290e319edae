// The traces that show where the balls go.
import type { Point } from '../../../../../engine/grid.ts';
import { type Motion, speedOf } from '../../../../../games/rex/motion.ts';
import type { Frame } from '../../../../lessons/lesson.ts';
import type { Position } from './position.ts';
import type { Arrow, Scene } from './scene.ts';
import {
  degreesBetween,
  type Hit,
  hitOf,
  later,
  lineFrom,
  sizeOf,
  split,
  velocityOf,
  WHITE_AT,
} from './shot.ts';

/** How many frames show the balls rolling, before the touch and again after it. */
const FILM = 12;
/** How far the balls are followed after the touch, in the table's units. */
const PARTING = 55;

export const rounded = (vector: Point): number => Math.round(sizeOf(vector));

export function arrowOf(ball: Motion, kind: Arrow['kind'] = 'velocity'): Arrow {
  return { kind, from: ball, vector: velocityOf(ball) };
}

export function sceneOf({ aim }: Pick<Position, 'aim'>, { touch }: Hit, red: Motion): Scene {
  return { aim, touch, red, white: WHITE_AT, arrows: [arrowOf(red)] };
}

function* parting(position: Position, hit: Hit, kinds: Arrow['kind'][] = []): Generator<Scene> {
  for (let frame = 0; frame <= FILM; frame++) {
    const seconds = (frame / FILM) * (PARTING / speedOf(hit.touch));
    const [red, white] = [later(hit.red, seconds), later(hit.white, seconds)];
    // The arrows keep the velocities of the parting, so that friction does not blur the sum.
    const arrows = [
      { ...arrowOf(hit.red, kinds[0]), from: red },
      { ...arrowOf(hit.white, kinds[1]), from: white },
    ];
    yield { ...sceneOf(position, hit, red), white, arrows, hasLine: true };
  }
}

export function* aimTrace(position: Position): Generator<Frame<Scene>> {
  const hit = hitOf(position);
  for (let frame = 0; frame <= FILM; frame++) {
    const red = later(hit.start, (hit.seconds * frame) / FILM);
    const [vx, vy] = [Math.round(red.vx), Math.round(red.vy) || 0];
    const say = { id: 'say-rolls', values: { vx, vy } };
    yield { scene: sceneOf(position, hit, red), line: 2, say, variables: { vx, vy } };
  }
  const way = velocityOf(hit.white);
  const found = {
    offCue: degreesBetween(way, velocityOf(hit.touch)),
    offLine: degreesBetween(way, lineFrom(hit.touch)),
  };
  for (const scene of parting(position, hit))
    yield { scene: { ...scene, found }, line: 3, say: { id: 'say-leaves', values: found } };
}

export function* splitTrace(position: Position): Generator<Frame<Scene>> {
  const hit = hitOf(position);
  const [velocity, line] = [velocityOf(hit.touch), lineFrom(hit.touch)];
  const parts = split(velocity, line);
  const [speed, along, across] = [rounded(velocity), rounded(parts.along), rounded(parts.across)];
  const found = { speed, along, across, share: Math.round((100 * along) / speed) };
  const base = { ...sceneOf(position, hit, hit.touch), hasLine: true, found };
  const arrows = [...base.arrows];
  const direction = { nx: Number(line.x.toFixed(2)), ny: Number(line.y.toFixed(2)) };
  const variables = { vx: Math.round(velocity.x), vy: Math.round(velocity.y), ...direction };
  yield { scene: base, line: 1, say: { id: 'say-touch', values: found }, variables };
  for (const kind of ['along', 'across'] as const) {
    arrows.push({ kind, from: hit.touch, vector: parts[kind] });
    yield {
      scene: { ...base, arrows: [...arrows] },
      line: kind === 'along' ? 3 : 4,
      say: { id: `say-${kind}`, values: found },
      variables: { ...variables, size: along },
    };
  }
}

export function* swapTrace(position: Position): Generator<Frame<Scene>> {
  const hit = hitOf(position);
  const [red, white] = [velocityOf(hit.red), velocityOf(hit.white)];
  const values = { along: rounded(white), across: rounded(red) };
  const found = { angle: values.across === 0 ? 0 : degreesBetween(red, white) };
  const last = [...splitTrace(position)].at(-1)!;
  yield { scene: last.scene, say: last.say, line: 1 };
  for (const scene of parting(position, hit, ['across', 'along']))
    yield { scene: { ...scene, found }, line: 3, say: { id: 'say-swapped', values } };
}
