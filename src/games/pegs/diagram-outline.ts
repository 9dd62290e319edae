import { pointOf, range } from '../../engine/grid.ts';
import { type Board, cellsWith, fullBoard, type Hole, SHAPES } from './board.ts';

function holesByRow({ width, height, holes }: Board): Hole[][] {
  return range(height).map((y) => holes.slice(y * width, (y + 1) * width));
}

const isHole = (hole: Hole): boolean => hole !== 'none';

const lengthsOf = (board: Board): number[] =>
  holesByRow(board).map((row) => row.filter(isHole).length);

/** Whether the rows are as long as those of a well-known board. */
export function hasKnownRows(lengths: readonly number[]): boolean {
  return SHAPES.some((shape) => lengthsOf(fullBoard(shape)).join() === lengths.join());
}

/** The well-known board that is left if the empty corners of a square are taken for no holes. */
export function withoutCorners(board: Board): Board | undefined {
  if (board.holes.includes('none')) return undefined;
  return SHAPES.map(fullBoard)
    .filter(({ width, height }) => width === board.width && height === board.height)
    .filter(({ holes }) => holes.every((hole, at) => isHole(hole) || board.holes[at] === 'empty'))
    .map((shape) => ({
      ...shape,
      holes: shape.holes.map((hole, at) => (isHole(hole) ? board.holes[at]! : hole)),
    }))
    .find((cut) => cellsWith(cut, 'empty').length === 1);
}

/**
 * Any shape is a board, so a slip shows only as a lopsided outline: a few rows off the middle line
 * of all the others, or a well-known board that has lost its indents.
 */
export function raggedRow(board: Board): number | undefined {
  const middles = holesByRow(board).map((row) => row.findIndex(isHole) + row.findLastIndex(isHole));
  const sharers = (middle: number): number => middles.filter((each) => each === middle).length;
  const usual = middles.reduce((best, each) => (sharers(each) > sharers(best) ? each : best));
  const off = range(board.height).filter((y) => middles[y] !== usual);
  const lengths = lengthsOf(board);
  const hasBody = lengths.some((length, y) => length >= 3 && middles[y] === usual);
  return hasKnownRows(lengths) || (hasBody && off.length <= board.height / 3) ? off[0] : undefined;
}

/** Whether the holes lie as on a triangular board, each row between those of the next. */
export function isStaggered(board: Board): boolean {
  const points = cellsWith(board, 'peg', 'empty').map((cell) => pointOf(board, cell));
  return board.height > 2 && new Set(points.map(({ x, y }) => (x + y) % 2)).size === 1;
}
