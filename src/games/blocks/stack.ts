import { formOf, type Piece, pieceAt } from './shapes.ts';

export const HIDDEN_ROWS = 20;
export const GARBAGE_COLOUR = 8;

/** The settled cells of a well, the hidden rows above it included. */
export interface Stack {
  readonly width: number;
  /** From the floor up; bit x is column x. */
  readonly rows: Uint16Array;
  /** Cell by cell in the same order; 0 where it is empty. */
  readonly colours: Uint8Array;
  /** How many rows are in use. */
  top: number;
}

/** Which cells are filled, without their colours. */
export type Cells = Pick<Stack, 'width' | 'rows'>;

export function emptyStack(width: number, height: number): Stack {
  const rows = new Uint16Array(height + HIDDEN_ROWS);
  return { width, rows, colours: new Uint8Array(width * rows.length), top: 0 };
}

/** Walls and floor count as filled. */
export function isFilled({ width, rows }: Cells, x: number, y: number): boolean {
  return x < 0 || x >= width || y < 0 || ((rows[y] ?? 0) & (1 << x)) !== 0;
}

function overlaps({ rows }: Stack, masks: readonly number[], column: number, row: number): boolean {
  if (row < 0 || row + masks.length > rows.length) return true;
  for (let up = 0; up < masks.length; up++) {
    if (rows[row + up]! & (masks[up]! << column)) return true;
  }
  return false;
}

export function fits(stack: Stack, piece: Piece): boolean {
  const { left, bottom, width, rows } = formOf(piece);
  const column = piece.x + left;
  const isInside = column >= 0 && column + width <= stack.width;
  return isInside && !overlaps(stack, rows, column, piece.y + bottom);
}

/** How many rows a piece can fall. */
export function roomBelow(stack: Stack, piece: Piece): number {
  const { left, bottom, rows } = formOf(piece);
  const from = piece.y + bottom;
  let row = Math.min(from, stack.top);
  while (!overlaps(stack, rows, piece.x + left, row - 1)) row--;
  return from - row;
}

export function landed(stack: Stack, piece: Piece): Piece {
  return pieceAt(piece, piece.x, piece.y - roomBelow(stack, piece));
}

/** Adds a piece's cells, and returns the rows that they fill, from the bottom. */
export function settle(stack: Stack, piece: Piece): number[] {
  const { width, rows, colours } = stack;
  const full: number[] = [];
  for (const cell of formOf(piece).cells) {
    const x = piece.x + cell.x;
    const y = piece.y + cell.y;
    rows[y]! |= 1 << x;
    colours[y * width + x] = piece.colour;
    stack.top = Math.max(stack.top, y + 1);
    if (rows[y] === (1 << width) - 1) full.push(y);
  }
  return full;
}

export function removeRows(stack: Stack, full: readonly number[]): void {
  const { width, rows, colours } = stack;
  full.forEach((row, gone) => {
    const y = row - gone;
    const top = stack.top--;
    rows.copyWithin(y, y + 1, top)[top - 1] = 0;
    colours.copyWithin(y * width, (y + 1) * width, top * width);
    colours.fill(0, (top - 1) * width, top * width);
  });
}

/** Pushes rows with one gap in from below. Returns false if cells left even the hidden rows. */
export function raise(stack: Stack, count: number, gap: number): boolean {
  const { width, rows, colours } = stack;
  rows.copyWithin(count, 0).fill(((1 << width) - 1) ^ (1 << gap), 0, count);
  colours.copyWithin(count * width, 0).fill(GARBAGE_COLOUR, 0, count * width);
  for (let y = 0; y < count; y++) colours[y * width + gap] = 0;
  const top = stack.top + count;
  stack.top = Math.min(top, rows.length);
  return top <= rows.length;
}

export function hasGarbage({ colours, width }: Stack, y: number): boolean {
  return colours.subarray(y * width, (y + 1) * width).includes(GARBAGE_COLOUR);
}
