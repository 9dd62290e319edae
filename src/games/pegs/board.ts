import { cellAt, DIRECTIONS, type Grid, neighbour, pointOf, range } from '../../engine/grid.ts';

export type Hole = 'none' | 'empty' | 'peg';

export interface Board extends Grid {
  readonly holes: Hole[];
}

export interface Jump {
  readonly from: number;
  readonly over: number;
  readonly to: number;
}

/** How a board is written as text. */
export const SIGNS = { none: ' ', empty: '.', peg: 'o' };
/** Holes are named by one letter and one digit. */
export const MOST_SIDE = 9;

/** Each board by how far every row is set in from both sides. */
const INSETS = {
  cross: [3, 3, 3, 0, 0, 0, 3, 3, 3],
  english: [2, 2, 0, 0, 0, 2, 2],
  french: [2, 1, 0, 0, 0, 1, 2],
};

export type Shape = keyof typeof INSETS;
export const SHAPES = Object.keys(INSETS) as Shape[];

/** A board with a peg in every hole. */
export function fullBoard(shape: Shape): Board {
  const insets = INSETS[shape];
  const size = insets.length;
  const holes = insets.flatMap((inset) =>
    range(size).map((x): Hole => (x >= inset && x < size - inset ? 'peg' : 'none')),
  );
  return { width: size, height: size, holes };
}

export function rowsOf({ width, height, holes }: Board): string[] {
  const signs = holes.map((hole) => SIGNS[hole]).join('');
  return range(height).map((y) => signs.slice(y * width, (y + 1) * width));
}

export function boardOfRows(rows: readonly string[]): Board {
  const holeOf = (sign: string): Hole =>
    sign === SIGNS.peg ? 'peg' : sign === SIGNS.empty ? 'empty' : 'none';
  return {
    width: rows[0]!.length,
    height: rows.length,
    holes: rows.join('').split('').map(holeOf),
  };
}

/** Columns are letters from the left and rows are numbers from the top, as in `e5`. */
export function nameOf(grid: Grid, cell: number): string {
  const { x, y } = pointOf(grid, cell);
  return `${String.fromCharCode(97 + x)}${y + 1}`;
}

export function namesOf(grid: Grid, { from, to }: Jump): { from: string; to: string } {
  return { from: nameOf(grid, from), to: nameOf(grid, to) };
}

export function holeNamed(board: Board, name: string): number | undefined {
  if (!/^[a-z][1-9]\d?$/.test(name)) return undefined;
  const cell = cellAt(board, { x: name.charCodeAt(0) - 97, y: Number(name.slice(1)) - 1 });
  return cell === undefined || board.holes[cell] === 'none' ? undefined : cell;
}

/** The jumps from a hole that the board has room for, wherever its pegs are. */
export function jumpsAlong(board: Board, from: number): Jump[] {
  const { holes } = board;
  return DIRECTIONS.flatMap((direction) => {
    const over = neighbour(board, from, direction);
    if (over === undefined || holes[over] === 'none') return [];
    const to = neighbour(board, over, direction);
    return to !== undefined && holes[to] !== 'none' ? [{ from, over, to }] : [];
  });
}

export function jumpsFrom(board: Board, from: number): Jump[] {
  const { holes } = board;
  if (holes[from] !== 'peg') return [];
  return jumpsAlong(board, from).filter(
    ({ over, to }) => holes[over] === 'peg' && holes[to] === 'empty',
  );
}

export function allJumps(board: Board): Jump[] {
  return board.holes.flatMap((_, cell) => jumpsFrom(board, cell));
}

export function cellsWith({ holes }: Board, ...kinds: Hole[]): number[] {
  return range(holes.length).filter((cell) => kinds.includes(holes[cell]!));
}

export function countPegs({ holes }: Board): number {
  return holes.filter((hole) => hole === 'peg').length;
}

/** Makes some jumps on a copy of the board, or takes them back if they were the last ones made. */
export function toggled(board: Board, jumps: readonly Jump[]): Board {
  const holes = [...board.holes];
  for (const { from, over, to } of jumps)
    for (const cell of [from, over, to]) holes[cell] = holes[cell] === 'peg' ? 'empty' : 'peg';
  return { width: board.width, height: board.height, holes };
}

export function isInOnePiece(board: Board): boolean {
  const cells = cellsWith(board, 'peg', 'empty');
  const reached = new Set(cells.slice(0, 1));
  for (const cell of reached) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(board, cell, direction);
      if (next !== undefined && board.holes[next] !== 'none') reached.add(next);
    }
  }
  return reached.size === cells.length;
}

/** The jumps that a peg makes one after another count as one move. */
export function countMoves(jumps: readonly Jump[]): number {
  return jumps.filter(({ from }, index) => from !== jumps[index - 1]?.to).length;
}
