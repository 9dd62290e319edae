import type { Fifteen } from '../../../games/fifteen/index.ts';
import type { FindCells } from '../cell-areas.ts';

export const findCells: FindCells<Fifteen> = (playfield, { view }) => {
  const size = Math.sqrt(view.tiles.length);
  return { element: playfield.querySelector('.tray-bed'), grid: { width: size, height: size } };
};
