import type { ViewCodec } from '../../engine/online.ts';
import type { View } from './rules.ts';
import { type Piece, pieceAt, plain, SHAPES, type WaitingPiece } from './shapes.ts';
import { emptyStack, HIDDEN_ROWS, type Stack } from './stack.ts';
import type { Fall, Well } from './well.ts';

/** The entries of a well that travel as they are, in this order and without their names. */
// oxfmt-ignore
const PLAIN = [
  'mayHold', 'entered', 'timedOut', 'ticks', 'wait', 'full', 'incoming', 'streak', 'chained',
  'level', 'score', 'lines', 'pieces', 'fours', 'spins', 'sent', 'ending', 'target', 'dug',
] as const;
const FALL = ['age', 'hung', 'rested', 'resets', 'lowest', 'kick'] as const;

/** Only modern games are played online, so a piece's colour follows from its shape. */
type ShortWell = readonly [
  cells: Uint8Array,
  piece: readonly [colour: number, x: number, y: number, turn: number] | undefined,
  next: readonly number[],
  held: number | undefined,
  fall: readonly unknown[],
  plain: readonly unknown[],
];

interface ShortView {
  readonly size: readonly [width: number, height: number];
  readonly wells: readonly ShortWell[];
  readonly started: boolean;
}

function named<T, Key extends keyof T>(
  keys: readonly Key[],
  values: readonly unknown[],
): Pick<T, Key> {
  return Object.fromEntries(keys.map((key, index) => [key, values[index]])) as Pick<T, Key>;
}

/** The rows that are in use, with two cells in each byte. */
function writeStack({ colours, width, top }: Stack): Uint8Array {
  const bytes = new Uint8Array((top * width + 1) >> 1);
  for (let cell = 0; cell < top * width; cell++)
    bytes[cell >> 1]! |= colours[cell]! << (4 * (cell & 1));
  return bytes;
}

function readStack(bytes: Uint8Array, width: number, height: number): Stack {
  const stack = emptyStack(width, height);
  stack.top = Math.floor((2 * bytes.length) / width);
  for (let cell = 0; cell < stack.top * width; cell++) {
    const colour = (bytes[cell >> 1]! >> (4 * (cell & 1))) & 15;
    stack.colours[cell] = colour;
    if (colour) stack.rows[Math.floor(cell / width)]! |= 1 << (cell % width);
  }
  return stack;
}

function spareOf(colour: number): WaitingPiece {
  return plain(SHAPES[colour - 1]!);
}

function readPiece([colour, x, y, turn]: NonNullable<ShortWell[1]>): Piece {
  return pieceAt(spareOf(colour), x, y, turn);
}

export const codec: ViewCodec<Omit<View, 'events'>, ShortView> = {
  write: ({ wells, started }) => ({
    size: [wells[0]!.stack.width, wells[0]!.stack.rows.length - HIDDEN_ROWS],
    wells: wells.map((well) => {
      const { stack, piece, next, held, fall } = well;
      return [
        writeStack(stack),
        piece && [piece.colour, piece.x, piece.y, piece.turn],
        next.map(({ colour }) => colour),
        held?.colour,
        FALL.map((key) => fall[key]),
        PLAIN.map((key) => well[key]),
      ];
    }),
    started,
  }),

  read: ({ size, wells, started }) => ({
    wells: wells.map(([cells, piece, next, held, fall, rest]) => ({
      stack: readStack(cells, ...size),
      piece: piece && readPiece(piece),
      next: next.map(spareOf),
      held: held ? spareOf(held) : undefined,
      fall: named<Fall, (typeof FALL)[number]>(FALL, fall),
      ...named<Well, (typeof PLAIN)[number]>(PLAIN, rest),
    })),
    started,
  }),
};
