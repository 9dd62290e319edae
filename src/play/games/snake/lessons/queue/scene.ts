import { type Direction, DIRECTIONS, type Grid, neighbour } from '../../../../../engine/grid.ts';
import type { State } from '../../../../../games/snake/rules.ts';
import { cellsOf, segment, type Snake } from '../../../../../games/snake/snake.ts';

/** The rules' own queue. Its two ends count on for ever; their slots are the remainders. */
export interface Ring {
  readonly slots: Uint16Array;
  /** How many slots have ever been written. */
  readonly used: number;
  readonly head: number;
  readonly tail: number;
}

export interface Scene {
  readonly grid: Grid;
  readonly snake: Snake;
  readonly raspberries: readonly number[];
  readonly steps: number;
  /** The pupil's moves, with the one that is under way. */
  readonly moves: string;
  /** Where the snake can go after those. */
  readonly ways: readonly Direction[];
  /** The cell that the head is about to enter. */
  readonly ahead?: number | undefined;
  readonly list: readonly number[];
  readonly ring: Ring;
  /** The slots that this step has written, in order. */
  readonly written: readonly number[];
  /** All writes of a whole game, in either way. */
  readonly totals?: { readonly list: number; readonly ring: number };
  /** The cells that the pupil has marked in the exercise. */
  readonly marked?: readonly number[];
}

const FIRST_HEAD = 2;

/** A copy of what the rules hold between two steps. */
export function sceneOf({ setup, snakes, raspberries, steps, result }: State): Scene {
  const snake = structuredClone(snakes[0]!);
  const list = cellsOf(snake);
  const head = FIRST_HEAD + steps;
  const isOpen = (way: Direction): boolean => {
    const cell = neighbour(setup, segment(snake, 0), way);
    // The tail leaves its cell in time.
    return !result && cell !== undefined && !list.slice(0, -1).includes(cell);
  };
  return {
    grid: { width: setup.width, height: setup.height },
    snake,
    raspberries: [...raspberries],
    steps,
    moves: '',
    ways: DIRECTIONS.filter(isOpen),
    list,
    ring: { slots: snake.body, used: head + 1, head, tail: head - snake.length + 1 },
    written: [],
  };
}
