import type { Seat } from '../../engine/game.ts';
import { range } from '../../engine/grid.ts';
import type { Well } from './well.ts';

/** Whether a well has lost, as against finishing or still playing. */
export function isOut({ ending }: Well): boolean {
  return ending !== undefined && ending !== 'goal' && ending !== 'time';
}

/** The seats whose wells a table shows small: all but those of the one or two people at the keys. */
export function rivalSeats(wells: number, people: readonly Seat[]): Seat[] {
  return range(wells).filter((seat) => !people.slice(0, 2).includes(seat));
}

/** The first other well that is still in play, going round the table from `first`. */
export function targetFrom(wells: readonly Well[], seat: Seat, first: Seat): Seat | undefined {
  return range(wells.length)
    .map((step) => (first + step) % wells.length)
    .find((other) => other !== seat && !wells[other]!.ending);
}
