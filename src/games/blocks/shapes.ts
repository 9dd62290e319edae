import { type Point, range } from '../../engine/grid.ts';

export const SHAPES = ['I', 'S', 'Z', 'O', 'J', 'L', 'T'] as const;
export type Shape = (typeof SHAPES)[number];

/** Each shape's four rotations, clockwise, as a 4 × 4 grid read from its top left. */
const MASKS: Readonly<Record<Shape, readonly number[]>> = {
  I: [0x0f00, 0x2222, 0x00f0, 0x4444],
  S: [0x6c00, 0x4620, 0x06c0, 0x8c40],
  Z: [0xc600, 0x2640, 0x0c60, 0x4c80],
  O: [0x6600, 0x6600, 0x6600, 0x6600],
  J: [0x8e00, 0x6440, 0x0e20, 0x44c0],
  L: [0x2e00, 0x4460, 0x0e80, 0xc440],
  T: [0x4e00, 0x4640, 0x0e40, 0x4c40],
};

/** A piece that is not in the well: in the preview, or held. */
export interface WaitingPiece {
  readonly shape: Shape;
  /** Quarter turns clockwise, 0 to 3. */
  readonly turn: number;
  /** From 1 to 7. */
  readonly colour: number;
}

/** Its point is the bottom left of its 4 × 4 grid. In this game y counts upward from the floor. */
export interface Piece extends WaitingPiece, Point {}

/** One rotation of a shape, and the rectangle that it takes up in its grid. */
export interface Form {
  readonly cells: readonly Point[];
  readonly left: number;
  readonly bottom: number;
  readonly width: number;
  /** The rectangle's rows from the bottom, with bit 0 at its left. */
  readonly rows: readonly number[];
}

function unpack(mask: number): Form {
  const cells = range(16)
    .filter((bit) => mask & (1 << bit))
    .map((bit) => ({ x: 3 - (bit & 3), y: bit >> 2 }));
  const left = Math.min(...cells.map(({ x }) => x));
  const width = Math.max(...cells.map(({ x }) => x)) - left + 1;
  const bottom = cells[0]!.y;
  const rows = range(cells[3]!.y - bottom + 1).map(() => 0);
  for (const { x, y } of cells) rows[y - bottom]! |= 1 << (x - left);
  return { cells, left, bottom, width, rows };
}

const FORMS = new Map(SHAPES.map((shape) => [shape, MASKS[shape].map(unpack)]));

export function formOf({ shape, turn }: Pick<WaitingPiece, 'shape' | 'turn'>): Form {
  return FORMS.get(shape)![turn]!;
}

export function cellsOf(piece: Piece): Point[] {
  return formOf(piece).cells.map(({ x, y }) => ({ x: piece.x + x, y: piece.y + y }));
}

export function pieceAt(
  { shape, turn, colour }: WaitingPiece,
  x: number,
  y: number,
  to = turn,
): Piece {
  return { shape, turn: to, colour, x, y };
}

const PLAIN = new Map(SHAPES.map((shape, index) => [shape, { shape, turn: 0, colour: index + 1 }]));

/** A shape as the modern game deals it: flat side down, in its own colour. */
export function plain(shape: Shape): WaitingPiece {
  return PLAIN.get(shape)!;
}

/** The same for two rotations that cover the same cells. */
export function placeOf(piece: Piece): string {
  const { left, bottom, rows } = formOf(piece);
  return `${piece.x + left} ${piece.y + bottom} ${rows.join()}`;
}

/** A number for a piece's position and rotation. */
export function poseOf({ x, y, turn }: Piece): number {
  return (y * 32 + x) * 4 + turn;
}
