// Plays an end game with the fewest misses in the worst case, by looking at every fleet that fits.
import { cellsMarked } from '../chart.ts';
import { berthsFor, faultOfBerth, fitsChart, type Harbour } from '../layout.ts';
import type { Waters } from '../rules.ts';
import { cellsOf, type Ship } from '../ship.ts';

/** The cells of each ship. */
export type Fleet = readonly (readonly number[])[];

/** Every layout that fits the chart. It is meant for charts that leave few. */
export function layoutsOf(harbour: Harbour): Ship[][] {
  return harbour.fleet
    .reduce<Ship[][]>(
      (layouts, length) => {
        const berths = berthsFor(harbour, length);
        return layouts.flatMap((ships) =>
          berths
            .filter((ship) => !faultOfBerth(harbour, ship, ships))
            .map((ship) => [...ships, ship]),
        );
      },
      [[]],
    )
    .filter((ships) => fitsChart(harbour, ships));
}

export function fleetsOf(harbour: Harbour): Fleet[] {
  return layoutsOf(harbour).map((ships) => ships.map((ship) => cellsOf(harbour, ship)));
}

/** What a shot would show: a miss, a hit, or the cells of the wreck. */
function answerOf(fleet: Fleet, hits: readonly number[], cell: number): string {
  const ship = fleet.find((cells) => cells.includes(cell));
  if (!ship) return 'miss';
  return ship.every((each) => each === cell || hits.includes(each)) ? ship.join() : 'hit';
}

/** The cells that are not yet hit and may hold a ship, each with its number of fleets, the likeliest first. */
export function candidatesOf(
  fleets: readonly Fleet[],
  hits: readonly number[],
): [cell: number, fleets: number][] {
  const counts = new Map<number, number>();
  for (const cell of fleets.flat(2))
    if (!hits.includes(cell)) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one);
}

export class SureShot {
  readonly #fleets: readonly Fleet[];
  readonly #known = new Map<string, boolean>();

  constructor(harbour: Harbour) {
    this.#fleets = fleetsOf(harbour);
  }

  /** The shot to fire, and how many more misses the worst fleet will then cost. */
  plan(waters: Waters, grid: Harbour): { cell: number; misses: number } {
    const [hits, misses] = [cellsMarked(waters.marks, 'hit'), cellsMarked(waters.marks, 'miss')];
    const wrecks = waters.sunk.map((index) => cellsOf(grid, waters.ships[index]!).join()).sort();
    const fleets = this.#fleets.filter((fleet) => {
      const [cells, sunk] = [
        fleet.flat(),
        fleet.filter((ship) => ship.every((cell) => hits.includes(cell))),
      ];
      return (
        hits.every((cell) => cells.includes(cell)) &&
        !misses.some((cell) => cells.includes(cell)) &&
        sunk.map(String).sort().join(' ') === wrecks.join(' ')
      );
    });
    for (let allowed = 0; ; allowed++) {
      const cell = this.#shotWithin(fleets, hits, allowed);
      if (cell !== undefined) return { cell, misses: allowed };
    }
  }

  #shotWithin(
    fleets: readonly Fleet[],
    hits: readonly number[],
    misses: number,
  ): number | undefined {
    const candidates = candidatesOf(fleets, hits);
    // A certain hit has to be fired anyway, and can only tell more.
    const isCertain = candidates[0]![1] === fleets.length;
    return (isCertain ? candidates.slice(0, 1) : candidates).find(([cell]) => {
      const answers = fleets.map((fleet) => answerOf(fleet, hits, cell));
      return [...new Set(answers)]
        .sort((one, other) => Number(other === 'miss') - Number(one === 'miss'))
        .every((answer) => {
          const left = fleets.filter((_, index) => answers[index] === answer);
          return answer === 'miss'
            ? this.#suffice(left, hits, misses - 1)
            : this.#suffice(left, [...hits, cell], misses);
        });
    })?.[0];
  }

  #suffice(fleets: readonly Fleet[], hits: readonly number[], misses: number): boolean {
    // Each miss rules out at least one fleet.
    if (misses < 0 || fleets.length - 1 <= misses || fleets[0]!.flat().length === hits.length)
      return misses >= 0;
    const key = `${fleets.map((fleet) => this.#fleets.indexOf(fleet)).join()} ${hits.toSorted((a, b) => a - b).join()} ${misses}`;
    if (!this.#known.has(key))
      this.#known.set(key, this.#shotWithin(fleets, hits, misses) !== undefined);
    return this.#known.get(key)!;
  }
}
