import { type Direction, DIRECTIONS, type Grid, neighbourAround } from '../../engine/grid.ts';
import type { ViewCodec } from '../../engine/online.ts';
import { obstaclesOf } from './drawn-field.ts';
import { BODY, RASPBERRY, WALL } from './field.ts';
import type { View } from './rules.ts';
import { cellsOf, isGone, type Snake } from './snake.ts';

/** A body as its head's cell, and a digit for the direction in which each further segment lies. */
export type Track = readonly [head: number, ways: string];

export function trackOf(grid: Grid, snake: Snake): Track {
  const [head, ...rest] = cellsOf(snake);
  const ways = rest.map((cell, index) =>
    DIRECTIONS.findIndex((way) => neighbourAround(grid, rest[index - 1] ?? head!, way) === cell),
  );
  return [head!, ways.join('')];
}

/** The cells of a track, from the head. */
export function follow(grid: Grid, [head, ways]: Track): number[] {
  const cells = [head];
  for (const way of ways)
    cells.push(neighbourAround(grid, cells.at(-1)!, DIRECTIONS[Number(way)]!));
  return cells;
}

type ShortSnake = readonly [
  track: Track,
  front: number,
  heading: Direction,
  turns: Direction[],
  trail: number,
  score: number,
  end: Pick<Snake, 'crash' | 'outAt'>,
];

interface ShortView extends Omit<View, 'events' | 'cells' | 'snakes'> {
  readonly snakes: readonly ShortSnake[];
}

/** The field and each snake's queue are as large as the field, and follow from the bodies. */
export const codec: ViewCodec<Omit<View, 'events'>, ShortView> = {
  write: ({ cells: _cells, ...view }) => ({
    ...view,
    snakes: view.snakes.map((snake) => {
      const { body: _body, length: _length, front, heading, turns, trail, score, ...end } = snake;
      return [trackOf(view, snake), front, heading, turns, trail, score, end];
    }),
  }),

  read(view) {
    const size = view.width * view.height;
    const cells = new Uint8Array(size);
    const snakes = view.snakes.map(([track, front, heading, turns, trail, score, end]) => {
      const places = follow(view, track);
      const body = new Uint16Array(size);
      const snake = { body, front, length: places.length, heading, turns, trail, score, ...end };
      places.forEach((cell, index) => {
        body[(front - index + size) % size] = cell;
        if (!isGone(snake, view)) cells[cell] = BODY;
      });
      return snake;
    });
    for (const cell of view.raspberries) cells[cell] = RASPBERRY;
    for (const cell of view.layout ? obstaclesOf(view.layout) : []) cells[cell] = WALL;
    return { ...view, cells, snakes };
  },
};
