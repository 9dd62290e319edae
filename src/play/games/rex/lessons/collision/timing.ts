// The traces that show two ways to find when the balls touch.
import type { Motion } from '../../../../../games/rex/motion.ts';
import { BALL_RADIUS, distance } from '../../../../../games/rex/tables.ts';
import type { Frame } from '../../../../lessons/lesson.ts';
import type { Position } from './position.ts';
import type { Scene } from './scene.ts';
import { dot, type Hit, hitOf, later, lineFrom, velocityOf, WHITE_AT } from './shot.ts';
import { sceneOf } from './vectors.ts';

/** A gap that is too small to show. */
const CLOSED = 0.005;

const gapAt = (red: Motion): number => distance(red, WHITE_AT) - 2 * BALL_RADIUS;

/** Makes a frame for each look at the balls, and remembers the earlier ones. */
function looker(position: Position, hit: Hit) {
  const looks: Motion[] = [];
  return (seconds: number, id: string, line: number): Frame<Scene> => {
    const red = later(hit.start, seconds);
    const gap = Number(gapAt(red).toFixed(2)) || 0;
    const variables = { time: Number((seconds * 1000).toFixed(1)), gap };
    const found = { ...variables, depth: Math.abs(gap), count: looks.length };
    looks.push(red);
    const scene = { ...sceneOf(position, hit, red), arrows: [], looks: [...looks], found };
    return { scene, line, variables, say: { id, values: found } };
  };
}

/** The worse way, which Rex does not use. */
export function* stepsTrace(position: Position): Generator<Frame<Scene>> {
  const hit = hitOf(position);
  const look = looker(position, hit);
  for (let seconds = 0; ; seconds += position.stepMs / 1000) {
    const red = later(hit.start, seconds);
    if (gapAt(red) <= 0) return yield look(seconds, 'say-overlap', 4);
    if (dot(velocityOf(red), lineFrom(red)) <= 0) return yield look(seconds, 'say-tunnel', 3);
    yield look(seconds, 'say-gap', 3);
  }
}

/** A plain `timeToMeet`. That one also allows for friction within a leap, and needs fewer. */
export function* leapsTrace(position: Position): Generator<Frame<Scene>> {
  const hit = hitOf(position);
  const look = looker(position, hit);
  for (let seconds = 0; ;) {
    const red = later(hit.start, seconds);
    if (gapAt(red) < CLOSED) return yield look(seconds, 'say-exact', 5);
    yield look(seconds, 'say-gap', seconds === 0 ? 1 : 4);
    seconds += gapAt(red) / dot(velocityOf(red), lineFrom(red));
  }
}
