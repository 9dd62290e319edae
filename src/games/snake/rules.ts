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
import type { Rng } from '../../engine/random.ts';
import { choice, flag, whole } from '../../engine/schema.ts';
import { BODY, emptyField, type Field, fill, randomFreeCell, RASPBERRY, vacate } from './field.ts';
import { canTurn, pushHead, segment, type Snake, tailOf } from './snake.ts';

/** How long the animation of a crash lasts. */
export const CRASH_MS = 600;
const FIRST_LENGTH = 3;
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
}

type SnakeEvent = { kind: 'start' } | { kind: 'eat' | 'crash'; seat: number; cell: number };

export interface State {
  readonly setup: Setup;
  readonly field: Field;
  readonly snakes: Snake[];
  readonly raspberries: number[];
  started: boolean;
  steps: number;
  result?: Result;
  readonly events: Events<SnakeEvent>;
}

export interface View extends Grid, Pick<State, 'snakes' | 'raspberries' | 'events'> {
  /** `FREE`, `BODY` or `RASPBERRY` for each cell. */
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

/** One snake starts in the middle. Two start on rows of their own, each the other turned round. */
function hatch({ width, height, snakes }: Setup, seat: number): Snake {
  const size = width * height;
  const x = snakes === 1 ? width >> 1 : Math.max(FIRST_LENGTH - 1, width >> 2);
  const head = (snakes === 1 ? height >> 1 : height >> 2) * width + x;
  const cells = range(FIRST_LENGTH).map((index) => head - (FIRST_LENGTH - 1) + index);
  const body = new Uint16Array(size);
  body.set(seat === 0 ? cells : cells.map((cell) => size - 1 - cell));
  return {
    body,
    front: FIRST_LENGTH - 1,
    length: FIRST_LENGTH,
    heading: seat === 0 ? 'right' : 'left',
    turns: [],
    trail: body[0]!,
    score: 0,
  };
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
  if (target === undefined) return 'wall';
  const meetsHead = snakes.some((other, index) => {
    const swaps = target === segment(other, 0) && targets[index] === segment(snakes[seat]!, 0);
    return index !== seat && (targets[index] === target || swaps);
  });
  if (meetsHead) return 'head';
  if (field.cells[target] !== BODY) return undefined;
  const isLeaving = snakes.some(
    (other, index) => tailOf(other) === target && field.cells[targets[index] ?? -1] !== RASPBERRY,
  );
  return isLeaving && !setup.tailKills ? undefined : 'body';
}

function finish(state: State, ending: string, standing: number[]): void {
  const winners = standing.length === 1 ? standing : [];
  state.result = { ending, winners, scores: state.snakes.map(({ score }) => score) };
}

function advance(state: State, targets: number[]): void {
  const { field, snakes, raspberries } = state;
  snakes.forEach((snake, seat) => {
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
  });
  snakes.forEach((snake, seat) => {
    pushHead(snake, targets[seat]!);
    fill(field, targets[seat]!, BODY);
  });
  state.steps++;
}

function step(state: State, rng: Rng): void {
  const { setup, snakes } = state;
  const targets = snakes.map((snake) => {
    snake.heading = snake.turns.shift() ?? snake.heading;
    return (setup.wrap ? neighbourAround : neighbour)(setup, segment(snake, 0), snake.heading);
  });
  const crashes = snakes.map((_, seat) => crashOf(state, targets, seat));
  const ending = crashes.find(Boolean);
  if (ending) {
    crashes.forEach((crash, seat) => {
      if (!crash) return;
      snakes[seat]!.crash = crash;
      announce(state.events, { kind: 'crash', seat, cell: segment(snakes[seat]!, 0) });
    });
    const survivors = range(snakes.length).filter((seat) => !crashes[seat]);
    return finish(state, ending, survivors);
  }
  advance(state, targets as number[]);
  growRaspberries(state, rng);
  if (state.raspberries.length === 0) {
    const best = Math.max(...snakes.map(({ score }) => score));
    const leaders = range(snakes.length).filter((seat) => snakes[seat]!.score === best);
    finish(state, 'full', leaders);
  }
}

export const rules: Game<SnakeGame> = {
  id: 'snake',
  version: 1,
  setup: v.strictObject({
    snakes: whole(1, 2),
    width: whole(4, 80),
    height: whole(4, 50),
    stepMs: choice([240, 160, 110, 70]),
    quickening: whole(0, 5),
    raspberries: whole(1, 9),
    wrap: flag(),
    tailKills: flag(),
  }),
  action: v.picklist(DIRECTIONS),
  seats: ({ snakes }) => snakes,

  start(setup, rng) {
    const field = emptyField(setup.width * setup.height);
    const snakes = range(setup.snakes).map((seat) => hatch(setup, seat));
    for (const { body } of snakes) {
      for (const cell of body.subarray(0, FIRST_LENGTH)) fill(field, cell, BODY);
    }
    const state = { setup, field, snakes, raspberries: [], started: false, steps: 0, events: [] };
    growRaspberries(state, rng);
    return state;
  },

  status: ({ result, snakes }) => (result ? { result } : { toAct: snakes.map((_, seat) => seat) }),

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
  }) {
    return { width, height, cells, snakes, raspberries, started, steps, events };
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
