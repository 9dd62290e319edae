import type { Seat } from '../../../engine/game.ts';
import { DIRECTIONS, neighbour, neighbourAround, range } from '../../../engine/grid.ts';
import { obstaclesOf } from '../drawn-field.ts';
import { RASPBERRY } from '../field.ts';
import type { Setup, View } from '../rules.ts';
import { segment, type Snake } from '../snake.ts';

/** The largest step that `opensAt` can hold. */
const NEVER = 0x7fff;

/** From tail to head. */
export function bodyOf(snake: Snake): number[] {
  return range(snake.length).map((index) => segment(snake, snake.length - 1 - index));
}

/** The field for a snake that may go any way, with the step at which each cell opens. */
export class Ground {
  readonly neighbours: readonly (readonly number[])[];
  readonly opensAt: Int16Array;
  /** 1 where a raspberry is. */
  readonly food: Uint8Array;
  readonly #lag: number;

  constructor(setup: Setup) {
    const beside = setup.wrap ? neighbourAround : neighbour;
    this.neighbours = range(setup.width * setup.height).map((cell) =>
      DIRECTIONS.flatMap((direction) => beside(setup, cell, direction) ?? []),
    );
    this.opensAt = new Int16Array(this.neighbours.length);
    this.food = new Uint8Array(this.neighbours.length);
    this.#lag = setup.tailKills ? 1 : 0;
  }

  read({ snakes, cells, layout }: View, seat: Seat): void {
    const { opensAt, food } = this;
    opensAt.fill(0);
    for (const cell of layout ? obstaclesOf(layout) : []) opensAt[cell] = NEVER;
    cells.forEach((content, cell) => (food[cell] = content === RASPBERRY ? 1 : 0));
    snakes.forEach((snake, owner) => {
      if (snake.crash) return;
      // The other snake's tail stays where it is if that snake chooses to eat.
      const mayRest = owner !== seat && this.neighbours[segment(snake, 0)]!.some((at) => food[at]);
      const lag = this.#lag + (mayRest ? 1 : 0);
      bodyOf(snake).forEach((cell, index) => (opensAt[cell] = index + 1 + lag));
    });
  }

  /** The cells that a snake can enter at the next step. */
  movesOf(snake: Snake): number[] {
    return this.neighbours[segment(snake, 0)]!.filter((cell) => this.opensAt[cell]! <= 1);
  }

  /** For each cell, the step at which a snake that enters `first` next can be there, or 0. */
  arrivalsFrom(first: number): Int16Array {
    const arrivals = new Int16Array(this.opensAt.length);
    const queue = [first];
    arrivals[first] = 1;
    for (const cell of queue) {
      const step = arrivals[cell]! + 1;
      for (const next of this.neighbours[cell]!) {
        if (arrivals[next] || this.opensAt[next]! > step) continue;
        arrivals[next] = step;
        queue.push(next);
      }
    }
    return arrivals;
  }
}
