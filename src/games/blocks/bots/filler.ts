import { cellsOf, type Piece } from '../shapes.ts';
import { isFilled, type Stack } from '../stack.ts';

/** Covering an empty cell is as bad as lying this many rows higher. */
const ROWS_PER_HOLE = 2;

function costOf(stack: Stack, piece: Piece): number {
  const cells = cellsOf(piece);
  const isEmpty = (x: number, y: number): boolean =>
    !isFilled(stack, x, y) && !cells.some((cell) => cell.x === x && cell.y === y);
  const holes = cells.filter(({ x, y }) => isEmpty(x, y - 1)).length;
  const height = cells.reduce((sum, { y }) => sum + y, 0) / cells.length;
  return height + ROWS_PER_HOLE * holes;
}

/** Of the places where a piece can rest, the one that is lowest and covers the fewest holes. */
export function lowestPlace(stack: Stack, places: readonly Piece[]): Piece {
  return places.reduce((best, each) => (costOf(stack, each) < costOf(stack, best) ? each : best));
}
