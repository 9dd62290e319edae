import type { FairBot } from '../../../../../engine/bot.ts';
import { type Grid, neighbour, range } from '../../../../../engine/grid.ts';
import { Match } from '../../../../../engine/match.ts';
import { seeded } from '../../../../../engine/seed.ts';
import { botModule, botOf } from '../../../../../games/snake/bots.ts';
import { streetsFor } from '../../../../../games/snake/bots/autopilot.ts';
import { tourFrom } from '../../../../../games/snake/bots/tour.ts';
import { BODY, fill, RASPBERRY, vacate } from '../../../../../games/snake/field.ts';
import { definition, type SnakeGame } from '../../../../../games/snake/index.ts';
import { rules, type Setup } from '../../../../../games/snake/rules.ts';
import { segment, type Snake } from '../../../../../games/snake/snake.ts';
import { stepOn } from '../queue/walk.ts';

export const SIDE = 8;
export const SEED = 'cycle/1';

export const DRIVERS = ['greedy', 'tour', 'autopilot'] as const;
export type Driver = (typeof DRIVERS)[number];

/** After so many steps, the pupil has moved the raspberry to a cell. */
export type Lure = readonly [steps: number, cell: number];
export type Arrow = readonly [from: number, to: number];

/** A game between two steps. */
export interface Moment {
  readonly grid: Grid;
  readonly snake: Snake;
  readonly raspberries: readonly number[];
  readonly steps: number;
  /** The ways that the driver keeps to. */
  readonly arrows: readonly Arrow[];
  readonly outcome: 'playing' | 'crashed' | 'full';
}

const onTour = (grid: Grid, cell: number): number => neighbour(grid, cell, tourFrom(grid, cell))!;

export const BOTS: Record<Driver, FairBot<SnakeGame>> = {
  greedy: botModule.bots.forager,
  tour: botOf(() => ({ move: (view) => onTour(view, segment(view.snakes[0]!, 0)) })),
  autopilot: botModule.bots.autopilot,
};

export function setupOf(side: number): Setup {
  return { ...definition.presets['garden']!, width: side, height: side, quickening: 0 };
}

export function arrowsOf(driver: Driver, match: Match<SnakeGame>): Arrow[] {
  const { setup } = match;
  if (driver === 'greedy') return [];
  if (driver === 'tour')
    return range(setup.width * setup.height).map((cell) => [cell, onTour(setup, cell)]);
  return Array.from(streetsFor(setup, match.view(0)).exits, (to, at) => [at >> 1, to]);
}

export function momentOf({ state }: Match<SnakeGame>, arrows: readonly Arrow[]): Moment {
  const { setup, snakes, raspberries, steps, result } = state;
  const snake = snakes[0]!;
  return {
    grid: { width: setup.width, height: setup.height },
    snake: { ...snake, body: snake.body.slice(), turns: [] },
    raspberries: [...raspberries],
    steps,
    arrows,
    outcome: snake.crash ? 'crashed' : result ? 'full' : 'playing',
  };
}

function moveRaspberry({ state: { field, raspberries } }: Match<SnakeGame>, cell: number): void {
  if (field.cells[cell] === BODY) return;
  vacate(field, raspberries[0]!);
  fill(field, cell, RASPBERRY);
  raspberries[0] = cell;
}

/** Lets a driver play by the game's rules, from the start to the end. */
export function* drive(
  driver: Driver,
  side: number,
  lures: readonly Lure[] = [],
): Generator<Moment> {
  const match = new Match(rules, setupOf(side), SEED);
  const seating = { setup: match.setup, seat: 0, rng: seeded(SEED) };
  const cells = new Map(lures);
  let choose = BOTS[driver].join(seating);
  let arrows = arrowsOf(driver, match);
  while (!match.result) {
    const lure = cells.get(match.state.steps);
    if (lure !== undefined) {
      moveRaspberry(match, lure);
      // A bot that is seated anew forgets the way that it had planned.
      choose = BOTS[driver].join(seating);
      arrows = arrowsOf(driver, match);
    }
    yield momentOf(match, arrows);
    stepOn(match, choose(match.view(0)));
  }
  yield momentOf(match, arrows);
}
