import type { Battleship } from '../../../games/battleship/index.ts';
import type { FindCells } from '../cell-areas.ts';

/** A bot marks its enemy's waters. The second seat's chart comes last, or is the only one. */
export const findCells: FindCells<Battleship> = (playfield, { view }, seat) => ({
  element: [...playfield.querySelectorAll('.battleship-cells')].at(seat === 0 ? -1 : 0),
  grid: view,
});
