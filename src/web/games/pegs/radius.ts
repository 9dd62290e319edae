import { pointOf } from '../../../engine/grid.ts';
import { type Board, cellsWith } from '../../../games/pegs/board.ts';

/** The radius of a disc that has room for every hole of a square board. */
export function radiusFor(board: Board): number {
  const middle = (board.width - 1) / 2;
  const distances = cellsWith(board, 'peg', 'empty')
    .map((cell) => pointOf(board, cell))
    .map(({ x, y }) => Math.hypot(x - middle, y - middle));
  return Math.max(100 * middle + 108, 100 * Math.max(...distances) + 88);
}
