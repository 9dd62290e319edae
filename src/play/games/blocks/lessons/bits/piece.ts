import { range } from '../../../../../engine/grid.ts';
import { formOf, type Shape, SHAPES } from '../../../../../games/blocks/shapes.ts';
import '../../../../../games/blocks/index.ts';

/** What a cell of the 4 × 4 grid is worth. The cells are counted from the top left. */
export const worthOf = (cell: number): number => 1 << (15 - cell);

export function maskOf(shape: Shape, turn: number): number {
  return formOf({ shape, turn }).cells.reduce((sum, { x, y }) => sum + worthOf(4 * (3 - y) + x), 0);
}

/** The rows of any drawing, as the game keeps those of its own shapes: see `Form`. */
export function rowsOf(mask: number): number[] {
  const rows = [3, 2, 1, 0].map((y) =>
    range(4).reduce((row, x) => (mask & worthOf(4 * y + x) ? row | (1 << x) : row), 0),
  );
  const left = range(4).find((x) => rows.some((row) => row & (1 << x)))!;
  return rows
    .slice(rows.findIndex(Boolean), rows.findLastIndex(Boolean) + 1)
    .map((row) => row >> left);
}

export const widthOf = (rows: readonly number[]): number => 32 - Math.clz32(Math.max(...rows));

/** The game's shape that a drawing shows, wherever it lies in its grid. */
export function shapeOf(mask: number): Shape | undefined {
  const key = rowsOf(mask).join();
  return SHAPES.find((shape) =>
    range(4).some((turn) => formOf({ shape, turn }).rows.join() === key),
  );
}
