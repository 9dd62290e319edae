import { segment } from '../../../../../games/snake/snake.ts';
import type { Frame } from '../../../../lessons/lesson.ts';
import { drive, DRIVERS, type Moment } from './drive.ts';

export interface Scene {
  /** One game, or one for each of the drivers. */
  readonly games: readonly Moment[];
  /** The cells that the head will enter on its way to this raspberry. */
  readonly route: readonly number[];
}

/** A race shows about so many frames. */
const RACE_FRAMES = 300;

function routeFrom(moments: readonly Moment[], start: number): number[] {
  const route: number[] = [];
  const [goal] = moments[start]!.raspberries;
  for (let at = start; moments[at + 1] && moments[at]!.raspberries[0] === goal; at++)
    route.push(segment(moments[at + 1]!.snake, 0));
  // A snake that goes round in circles has no way to show.
  return route.length > moments[start]!.snake.body.length ? [] : route;
}

/** Line 2 of each driver's pseudocode is for a new raspberry, and line 3 for a step. */
export function framesOfGame(moments: readonly Moment[]): Frame<Scene>[] {
  let route: number[] = [];
  return moments.map((moment, index) => {
    const { snake, steps, raspberries, outcome } = moment;
    const isNew = raspberries[0] !== moments[index - 1]?.raspberries[0];
    route = isNew ? routeFrom(moments, index) : route.slice(1);
    const values = { steps, length: snake.length };
    return {
      scene: { games: [moment], route },
      line: outcome === 'playing' ? (isNew ? 2 : 3) : 1,
      say: { id: `say-${outcome}`, values },
      variables: values,
    };
  });
}

/** The three drivers play at the same speed, each on a field of its own. */
export function* race(side: number): Generator<Frame<Scene>> {
  const drives = DRIVERS.map((driver) => drive(driver, side));
  // A tour takes about a quarter of the square of the cells.
  const longestStride = Math.ceil(side ** 4 / 4 / RACE_FRAMES);
  let games = drives.map((each) => each.next().value as Moment);
  for (let stride = 1; ; stride = Math.min(stride + 1, longestStride)) {
    const lengths = DRIVERS.map((driver, index) => [driver, games[index]!.snake.length] as const);
    const steps = Math.max(...games.map((game) => game.steps));
    const values = { ...Object.fromEntries(lengths), steps };
    yield { scene: { games, route: [] }, say: { id: 'say-race', values } };
    if (games.every(({ outcome }) => outcome !== 'playing')) return;
    for (let step = 0; step < stride; step++)
      games = games.map(
        (game, index) => (drives[index]!.next().value as Moment | undefined) ?? game,
      );
  }
}
