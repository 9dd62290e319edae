import { kicksOf, NO_KICKS } from './kicks.ts';
import type { Setup } from './setup.ts';
import { formOf, type Piece, pieceAt, type WaitingPiece } from './shapes.ts';
import { type Cells, fits, isFilled, landed, roomBelow, type Stack } from './stack.ts';

const QUARTERS = { cw: 1, flip: 2, ccw: 3 } as const;

export type Turn = keyof typeof QUARTERS;
/** A slide (to the right if positive) and a sink go as far as they can, up to so many cells. */
export type Move = Turn | 'left' | 'right' | 'down' | { slide: number } | { sink: number };
export type Spin = 'none' | 'mini' | 'full';

/** A piece dropped straight down from above the well, with its leftmost cell in `column`. */
export interface Placement {
  readonly column: number;
  readonly turn: number;
}

export interface Step {
  readonly piece: Piece;
  /** After a turn, which of its kicks was taken; 0 is none. */
  readonly kick?: number | undefined;
}

export function isTurn(move: unknown): move is Turn {
  return typeof move === 'string' && Object.hasOwn(QUARTERS, move);
}

export function isDownward(move: Move): boolean {
  return move === 'down' || (typeof move === 'object' && 'sink' in move);
}

function slid(stack: Stack, from: Piece, cells: number): Step | undefined {
  let piece = from;
  while (piece.x !== from.x + cells) {
    const next = pieceAt(piece, piece.x + Math.sign(cells), piece.y);
    if (!fits(stack, next)) break;
    piece = next;
  }
  return piece === from ? undefined : { piece };
}

function sunk(stack: Stack, piece: Piece, cells: number): Step | undefined {
  const rows = Math.min(cells, roomBelow(stack, piece));
  return rows > 0 ? { piece: pieceAt(piece, piece.x, piece.y - rows) } : undefined;
}

function turned({ style }: Setup, stack: Stack, from: Piece, turn: Turn): Step | undefined {
  const isClassic = style === 'classic';
  if (isClassic && turn !== 'cw') return undefined;
  const to = (from.turn + QUARTERS[turn]) % 4;
  const kicks = isClassic ? NO_KICKS : kicksOf(from.shape, from.turn, to);
  for (const [kick, [right, up]] of kicks.entries()) {
    const piece = pieceAt(from, from.x + right, from.y + up, to);
    if (fits(stack, piece)) return { piece, kick };
  }
  return undefined;
}

/** Where a move takes a piece, if anywhere. Rules, controls and computers all go by this. */
export function stepOf(setup: Setup, stack: Stack, piece: Piece, move: Move): Step | undefined {
  if (isTurn(move)) return turned(setup, stack, piece, move);
  if (move === 'down') return sunk(stack, piece, 1);
  if (typeof move === 'string') return slid(stack, piece, move === 'left' ? -1 : 1);
  return 'slide' in move ? slid(stack, piece, move.slide) : sunk(stack, piece, move.sink);
}

/** Where a piece appears: a classic one in the top rows, others above the rim. It may not fit. */
export function entering(
  { style, width, height }: Setup,
  stack: Stack,
  spare: WaitingPiece,
): Piece {
  const { left, bottom, rows, width: across } = formOf(spare);
  const x = ((width - across) >> 1) - left;
  if (style === 'classic') return pieceAt(spare, x, height - rows.length - bottom);
  const above = pieceAt(spare, x, height - bottom);
  return (style === 'modern' && fits(stack, above) && sunk(stack, above, 1)?.piece) || above;
}

/** Where a placement comes to rest, unless it reaches past a wall. */
export function placed(
  stack: Stack,
  spare: WaitingPiece,
  { column, turn }: Placement,
): Piece | undefined {
  const { left, bottom } = formOf({ shape: spare.shape, turn });
  const piece = pieceAt(spare, column - left, stack.top - bottom, turn);
  return fits(stack, piece) ? landed(stack, piece) : undefined;
}

/** The corners round a T's middle, clockwise, so that rotation n points between n and n + 1. */
// oxfmt-ignore
const CORNERS = [[0, 3], [2, 3], [2, 1], [0, 1]] as const;
export const LONGEST_KICK = 4;

/** The three-corner rule, for a piece whose last step is given. */
export function spinOf(stack: Cells, { piece, kick }: Step): Spin {
  if (piece.shape !== 'T' || kick === undefined) return 'none';
  const filled = CORNERS.map(([x, y]) => isFilled(stack, piece.x + x, piece.y + y));
  if (filled.filter(Boolean).length < 3) return 'none';
  const facesTwo = filled[piece.turn] && filled[(piece.turn + 1) % 4];
  return facesTwo || kick === LONGEST_KICK ? 'full' : 'mini';
}
