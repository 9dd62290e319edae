import type { Pegs } from '../../../games/pegs/index.ts';
import type { FindCells } from '../cell-areas.ts';

export const findCells: FindCells<Pegs> = (playfield, { view }) => ({
  element: playfield.querySelector('.pegs > rect[fill=none]'),
  grid: view,
});
