// One page of a fumen. Its queue and hold stand at the start of its comment, as `#Q=[T](S)ZO;`.
import type { EncodePage } from 'tetris-fumen';
import { type Point, range } from '../../../engine/grid.ts';
import { MOST_QUEUED, MOST_ROWS, SIGNS, type StartingPosition } from '../position.ts';
import { cellsOf, formOf, type Piece, pieceAt, plain, type Shape } from '../shapes.ts';
import type { Stack } from '../stack.ts';
import type { Well } from '../well.ts';

export const WIDTH = 10;
export const EMPTY_ROW = '.'.repeat(WIDTH);

const QUIZ = /^#Q=\s*\[([ISZOJLT]?)\]\s*\(([ISZOJLT]?)\)\s*([ISZOJLT]*);?(.*)$/s;
const ROTATIONS = ['spawn', 'right', 'reverse', 'left'] as const;

export type Operation = NonNullable<EncodePage['operation']>;

export interface Page {
  /** From the top down, in `SIGNS`. */
  readonly rows: readonly string[];
  /** The piece that is placed on this page. */
  readonly piece?: Piece | undefined;
  readonly comment: string;
  /** These mean nothing to Octet, and are kept so that a fumen goes out as it came in. */
  readonly underFloor?: string;
  readonly flags?: NonNullable<EncodePage['flags']>;
}

export interface Caption {
  readonly queue: string;
  readonly held: Shape | undefined;
  readonly note: string;
}

export const BLANK: Page = { rows: [], comment: '' };

export function captionOf({ comment }: Page): Caption {
  const [, held, first = '', rest = '', note = comment] = QUIZ.exec(comment) ?? [];
  return { queue: first + rest, held: (held || undefined) as Shape | undefined, note };
}

export function commentOf({ queue, held, note }: Caption): string {
  if (!queue && !held) return note;
  return `#Q=[${held ?? ''}](${queue.slice(0, 1)})${queue.slice(1)}${note && `;${note}`}`;
}

/** Where a fumen has the middle of a piece, in the piece's own grid. */
function middleOf(shape: Shape, turn: number): Point {
  if (shape === 'O') return { x: turn < 2 ? 1 : 2, y: turn % 3 === 0 ? 2 : 3 };
  if (shape === 'I') return { x: turn % 3 === 0 ? 1 : 2, y: turn < 2 ? 2 : 1 };
  return { x: 1, y: 2 };
}

export function operationOf({ shape, turn, x, y }: Piece): Operation {
  const middle = middleOf(shape, turn);
  return { type: shape, rotation: ROTATIONS[turn]!, x: x + middle.x, y: y + middle.y };
}

export function pieceOf({ type, rotation, x, y }: Operation): Piece {
  const [shape, turn] = [type as Shape, ROTATIONS.indexOf(rotation)];
  const middle = middleOf(shape, turn);
  return pieceAt(plain(shape), x - middle.x, y - middle.y, turn);
}

export function isOnPage(piece: Piece): boolean {
  return cellsOf(piece).every(({ x, y }) => x >= 0 && x < WIDTH && y >= 0 && y < MOST_ROWS);
}

export function signAt({ rows }: Page, { x, y }: Point): string {
  return rows[rows.length - 1 - y]?.[x] ?? '.';
}

export function covers({ piece }: Page, { x, y }: Point): boolean {
  return piece !== undefined && cellsOf(piece).some((cell) => cell.x === x && cell.y === y);
}

/** How many rows have something in them. */
export function heightOf({ rows, piece }: Page): number {
  const top = piece ? piece.y + formOf(piece).bottom + formOf(piece).rows.length : 0;
  return Math.max(rows.length, top);
}

export function trimmed(rows: readonly string[]): string[] {
  const first = rows.findIndex((row) => row !== EMPTY_ROW);
  return first < 0 ? [] : rows.slice(first);
}

/** Painting over the page's piece takes that piece away. */
export function painted(page: Page, cell: Point, sign: string): Page {
  const rows = range(MOST_ROWS).map((y) =>
    range(WIDTH)
      .map((x) => (x === cell.x && y === cell.y ? sign : signAt(page, { x, y })))
      .join(''),
  );
  const piece = covers(page, cell) ? undefined : page.piece;
  return { ...page, rows: trimmed(rows.reverse()), piece };
}

function rowsOf({ colours, width, top }: Stack): string[] {
  const rowAt = (y: number): string =>
    Array.from(colours.subarray(y * width, (y + 1) * width), (colour) => SIGNS[colour]).join('');
  return trimmed(range(Math.min(top, MOST_ROWS)).map(rowAt).reverse());
}

/** A well as a page. `unseen` has the pieces that are known to follow its previews. */
export function pageOf({ stack, piece, next, held }: Well, unseen = ''): Page {
  const inSight = [...(piece ? [piece] : []), ...next].map(({ shape }) => shape).join('');
  const comment = commentOf({ queue: inSight + unseen, held: held?.shape, note: '' });
  return { rows: rowsOf(stack), comment };
}

/** A page without a queue is played with its own piece, and those of the pages after it. */
export function positionAt(pages: readonly Page[], at: number): StartingPosition {
  const page = pages[at]!;
  const { queue, held } = captionOf(page);
  const placed = pages
    .slice(at)
    .map(({ piece, flags }) => (flags?.lock === false ? '' : (piece?.shape ?? '')));
  return {
    rows: [...page.rows],
    queue: (queue || placed.join('')).slice(0, MOST_QUEUED),
    ...(held && { held }),
  };
}
