// A drawn field has a sign for each cell. With a burrow, a lone snake must eat all the raspberries
// and then go in. Without one, or in a duel, raspberries grow as usual, and there are no gates.
import { DIRECTIONS, neighbour, neighbourAround, range } from '../../engine/grid.ts';
import type { Setup } from './rules.ts';

/** A digit is a gate, which opens when so many raspberries have been eaten. */
export const SIGNS = { grass: '.', wall: '#', raspberry: 'o', burrow: '@', start: '>' };
export const FIELD_PATTERN = /^[.#o@>1-9]*$/;

export interface Gate {
  readonly cell: number;
  readonly opensAt: number;
}

export interface Layout {
  readonly walls: readonly number[];
  /** Those that are still shut. */
  readonly gates: readonly Gate[];
  readonly burrow: number | undefined;
}

export function cellsWith({ field = '' }: Setup, sign: string): number[] {
  return range(field.length).filter((cell) => field[cell] === sign);
}

/** Whatever no snake could ever reach from its head counts as wall, so that no raspberry grows there. */
export function layoutOf(setup: Setup, heads: readonly number[]): Layout {
  const field = setup.field!;
  const beside = setup.wrap ? neighbourAround : neighbour;
  const reached = new Set(heads);
  for (const cell of reached) {
    for (const direction of DIRECTIONS) {
      const next = beside(setup, cell, direction);
      if (next !== undefined && field[next] !== SIGNS.wall) reached.add(next);
    }
  }
  const burrow = setup.snakes === 1 ? cellsWith(setup, SIGNS.burrow)[0] : undefined;
  const gates = [...reached].map((cell) => ({ cell, opensAt: Number(field[cell]) }));
  return {
    walls: range(field.length).filter((cell) => !reached.has(cell)),
    gates: burrow === undefined ? [] : gates.filter(({ opensAt }) => opensAt > 0),
    burrow,
  };
}

/** The cells at which a snake crashes. */
export function obstaclesOf({ walls, gates }: Layout): number[] {
  return [...walls, ...gates.map(({ cell }) => cell)];
}
