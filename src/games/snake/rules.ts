import * as v from 'valibot';
import {
  announce,
  type Events,
  type Game,
  type GameTypes,
  type Result,
} from '../../engine/game.ts';
import {
  type Direction,
  DIRECTIONS,
  type Grid,
  neighbour,
  neighbourAround,
  range,
} from '../../engine/grid.ts';
import type { CoursePlace } from '../../engine/level.ts';
import type { Rng } from '../../engine/random.ts';
import { cellsWith, type Layout, layoutOf, obstaclesOf, SIGNS } from './drawn-field.ts';
import {
  BODY,
  emptyField,
  type Field,
  fill,
  FREE,
  randomFreeCell,
  RASPBERRY,
  vacate,
  WALL,
} from './field.ts';
import { hatch } from './seating.ts';
import { setupSchema } from './setup.ts';
import { canTurn, cellsOf, pushHead, segment, type Snake, tailOf } from './snake.ts';

/** How long the animation of a crash lasts. */
export const CRASH_MS = 600;
/** The snake gets no faster after this many raspberries. */
const QUICKENS_UNTIL = 60;

export interface Setup extends Grid {
  readonly snakes: number;
  readonly stepMs: number;
  /** How much faster each raspberry makes the game, in per cent of its first speed. */
  readonly quickening: number;
  readonly raspberries: number;
  readonly wrap: boolean;
  /** Whether the head moves before the tail does, so that the tail's cell kills too. */
  readonly tailKills: boolean;
  /** See `drawn-field.ts`. */
  readonly field?: string | undefined;
  readonly course?: CoursePlace | undefined;
}

type SnakeEvent = { kind: 'start' } | { kind: 'eat' | 'crash'; seat: number; cell: number };

export interface State {
  readonly setup: Setup;
  readonly field: Field;
  readonly snakes: Snake[];
  readonly raspberries: number[];
  /** Only a drawn field has one. */
  layout?: Layout;
  started: boolean;
  steps: number;
  result?: Result;
  readonly events: Events<SnakeEvent>;
}

export interface View extends Grid, Pick<State, 'snakes' | 'raspberries' | 'events' | 'layout'> {
  /** `FREE`, `BODY`, `RASPBERRY` or `WALL` for each cell. */
  readonly cells: Readonly<Uint8Array>;
  readonly started: boolean;
  readonly steps: number;
}

export interface SnakeGame extends GameTypes {
  setup: Setup;
  state: State;
  action: Direction;
  view: View;
  cursor: null;
}

function growRaspberries({ setup, field, raspberries }: State, rng: Rng): void {
  while (raspberries.length < setup.raspberries) {
    const cell = randomFreeCell(field, rng);
    if (cell === undefined) return;
    fill(field, cell, RASPBERRY);
    raspberries.push(cell);
  }
}

type Target = number | undefined;

function crashOf(state: State, targets: Target[], seat: number): Snake['crash'] {
  const { setup, field, snakes } = state;
  const target = targets[seat];
  if (target === undefined || field.cells[target] === WALL) return 'wall';
  const meetsHead = snakes.some((other, index) => {
    const swaps = target === segment(other, 0) && targets[index] === segment(snakes[seat]!, 0);
    return index !== seat && !other.crash && (targets[index] === target || swaps);
  });
  if (meetsHead) return 'head';
  if (field.cells[target] !== BODY) return undefined;
  const isLeaving = snakes.some(
    (other, index) =>
      !other.crash && tailOf(other) === target && field.cells[targets[index] ?? -1] !== RASPBERRY,
  );
  return isLeaving && !setup.tailKills ? undefined : 'body';
}

function finish(state: State, ending: string, standing: number[]): void {
  const winners = standing.length === 1 ? standing : [];
  state.result = { ending, winners, scores: state.snakes.map(({ score }) => score) };
}

/** Those of some seats that have eaten the most. */
function leadersOf({ snakes }: State, seats: number[]): number[] {
  const best = Math.max(...seats.map((seat) => snakes[seat]!.score));
  return seats.filter((seat) => snakes[seat]!.score === best);
}

function livingOf({ snakes }: State): number[] {
  return range(snakes.length).filter((seat) => !snakes[seat]!.crash);
}

function advance(state: State, targets: Target[], living: number[]): void {
  const { field, snakes, raspberries } = state;
  for (const seat of living) {
    const snake = snakes[seat]!;
    const cell = targets[seat]!;
    snake.trail = tailOf(snake);
    if (field.cells[cell] === RASPBERRY) {
      snake.score++;
      raspberries.splice(raspberries.indexOf(cell), 1);
      announce(state.events, { kind: 'eat', seat, cell });
    } else {
      vacate(field, snake.trail);
      snake.length--;
    }
  }
  for (const seat of living) {
    pushHead(snakes[seat]!, targets[seat]!);
    fill(field, targets[seat]!, BODY);
  }
  state.steps++;
}

/** Every other segment of a snake that is out becomes a raspberry, unless a head has taken its cell. */
function leaveRaspberries({ field, raspberries }: State, body: number[]): void {
  body.forEach((cell, index) => {
    if (index % 2 === 1 || field.cells[cell] !== FREE) return;
    fill(field, cell, RASPBERRY);
    raspberries.push(cell);
  });
}

function layOut(state: State): void {
  const { setup, field, snakes, raspberries } = state;
  state.layout = layoutOf(setup, snakes.flatMap(cellsOf));
  for (const cell of obstaclesOf(state.layout)) fill(field, cell, WALL);
  raspberries.push(...cellsWith(setup, SIGNS.raspberry));
  for (const cell of raspberries) fill(field, cell, RASPBERRY);
}

/** After a step in a field with a burrow: opens the gates that are due, and lets a fed snake in. */
function seekBurrow(state: State, layout: Layout): void {
  const snake = state.snakes[0]!;
  const due = layout.gates.filter(({ opensAt }) => opensAt <= snake.score);
  for (const { cell } of due) vacate(state.field, cell);
  if (due.length > 0)
    state.layout = { ...layout, gates: layout.gates.filter((gate) => !due.includes(gate)) };
  if (state.raspberries.length === 0 && segment(snake, 0) === layout.burrow)
    finish(state, 'home', [0]);
}

function step(state: State, rng: Rng): void {
  const { setup, snakes, field } = state;
  const targets = snakes.map((snake) => {
    if (snake.crash) return undefined;
    snake.heading = snake.turns.shift() ?? snake.heading;
    return (setup.wrap ? neighbourAround : neighbour)(setup, segment(snake, 0), snake.heading);
  });
  const crashes = snakes.map(({ crash }, seat) =>
    crash ? undefined : crashOf(state, targets, seat),
  );
  const bodies: number[][] = [];
  crashes.forEach((crash, seat) => {
    if (!crash) return;
    const snake = snakes[seat]!;
    snake.crash = crash;
    if (snakes.length > 2) snake.outAt = state.steps;
    bodies.push(cellsOf(snake));
    announce(state.events, { kind: 'crash', seat, cell: segment(snake, 0) });
  });
  const living = livingOf(state);
  const ending = crashes.find(Boolean);
  if (ending && living.length < 2) {
    // If the last of a table crash at once, the raspberries decide. A duel is then a draw.
    const last = range(snakes.length).filter((seat) => snakes[seat]!.outAt === state.steps);
    return finish(state, ending, living.length > 0 ? living : leadersOf(state, last));
  }

  for (const body of bodies) for (const cell of body) vacate(field, cell);
  advance(state, targets, living);
  for (const body of bodies) leaveRaspberries(state, body);
  if (state.layout?.burrow !== undefined) return seekBurrow(state, state.layout);
  growRaspberries(state, rng);
  if (state.raspberries.length === 0) finish(state, 'full', leadersOf(state, living));
}

export const rules: Game<SnakeGame> = {
  id: 'snake',
  version: 1,
  setup: setupSchema,
  action: v.picklist(DIRECTIONS),
  seats: ({ snakes }) => snakes,

  start(setup, rng) {
    const field = emptyField(setup.width * setup.height);
    const snakes = range(setup.snakes).map((seat) => hatch(setup, seat));
    for (const { body, length } of snakes) {
      for (const cell of body.subarray(0, length)) fill(field, cell, BODY);
    }
    const state: State = {
      setup,
      field,
      snakes,
      raspberries: [],
      started: false,
      steps: 0,
      events: [],
    };
    if (setup.field) layOut(state);
    if (state.layout?.burrow === undefined) growRaspberries(state, rng);
    return state;
  },

  status: (state) => (state.result ? { result: state.result } : { toAct: livingOf(state) }),

  act(state, seat, direction) {
    const snake = state.snakes[seat]!;
    if (canTurn(snake, direction)) snake.turns.push(direction);
    else if (state.started) return { id: 'not-a-turn' };
    if (!state.started) announce(state.events, { kind: 'start' });
    state.started = true;
    return undefined;
  },

  legal: ({ snakes, started }, seat) =>
    DIRECTIONS.filter((direction) => !started || canTurn(snakes[seat]!, direction)),

  view({
    setup: { width, height },
    field: { cells },
    snakes,
    raspberries,
    started,
    steps,
    events,
    layout,
  }) {
    const view = { width, height, cells, snakes, raspberries, started, steps, events };
    return layout ? { ...view, layout } : view;
  },

  clock: {
    periodMs({ setup, snakes, started }) {
      if (!started) return Infinity;
      const eaten = Math.min(
        QUICKENS_UNTIL,
        snakes.reduce((sum, { score }) => sum + score, 0),
      );
      return Math.round((setup.stepMs * 100) / (100 + eaten * setup.quickening));
    },
    tick: step,
  },
};
