import type { SnakeGame } from '../../../games/snake/index.ts';
import type { FindCells } from '../cell-areas.ts';

export const findCells: FindCells<SnakeGame> = (playfield, { view }) => ({
  element: playfield.querySelector('.garden canvas'),
  grid: view,
});
