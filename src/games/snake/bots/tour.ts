import { type Direction, type Grid, pointOf } from '../../../engine/grid.ts';

/**
 * The way on from a cell along one fixed cycle through a field of even height: to and fro along
 * the rows, and back by the first column. It fills any such field, slowly.
 */
export function tourFrom(grid: Grid, cell: number): Direction {
  const { width, height } = grid;
  const { x, y } = pointOf(grid, cell);
  const goesDown = (height >> 1) % 2 === 0;
  const row = goesDown ? y : height - 1 - y;
  const [on, back] = goesDown ? (['down', 'up'] as const) : (['up', 'down'] as const);
  if (x === 0) return row === 0 ? 'right' : back;
  if (row % 2 === 0) return x === width - 1 ? on : 'right';
  return x === 1 && row < height - 1 ? on : 'left';
}
