import { type Direction, OPPOSITE, range } from '../../engine/grid.ts';

/** Enough for a U-turn and one more; further keys would act too late to be meant. */
const MOST_QUEUED = 3;

export interface Snake {
  /** A circular queue of cells, as large as the field. */
  readonly body: Uint16Array;
  /** Where in the queue the head is. */
  front: number;
  length: number;
  heading: Direction;
  /** Turns that wait for their step. */
  readonly turns: Direction[];
  /** The cell that the tail left in the last step; after a meal, the tail's own. */
  trail: number;
  score: number;
  crash?: 'wall' | 'body' | 'head';
  /** Among more than two snakes, how many steps the game had made when this one crashed. */
  outAt?: number;
}

/** Whether a snake has crashed and left the field. Those whose crash ends the game stay on it. */
export function isGone({ outAt }: Snake, { steps }: { readonly steps: number }): boolean {
  return outAt !== undefined && outAt < steps;
}

/** The cell of a segment, counted from 0 at the head. */
export function segment({ body, front }: Snake, index: number): number {
  return body[(front - index + body.length) % body.length]!;
}

/** From the head to the tail. */
export function cellsOf(snake: Snake): number[] {
  return range(snake.length).map((index) => segment(snake, index));
}

export function tailOf(snake: Snake): number {
  return segment(snake, snake.length - 1);
}

export function pushHead(snake: Snake, cell: number): void {
  snake.front = (snake.front + 1) % snake.body.length;
  snake.body[snake.front] = cell;
  snake.length++;
}

/** Whether a direction is a real turn from the way that the snake will be going by then. */
export function canTurn({ heading, turns }: Snake, direction: Direction): boolean {
  const last = turns.at(-1) ?? heading;
  return turns.length < MOST_QUEUED && direction !== last && direction !== OPPOSITE[last];
}
