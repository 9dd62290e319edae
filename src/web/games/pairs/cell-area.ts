import type { Pairs } from '../../../games/pairs/index.ts';
import type { FindCells } from '../cell-areas.ts';

export const findCells: FindCells<Pairs> = (playfield, { view }) => ({
  element: playfield.querySelector('.pairs-table'),
  grid: view,
});
