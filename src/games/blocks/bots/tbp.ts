// Translates between a well and the messages of the Tetris Bot Protocol.
import * as v from 'valibot';
import { type Point, range } from '../../../engine/grid.ts';
import { Problem } from '../../../engine/message.ts';
import type { Setup } from '../setup.ts';
import { formOf, type Piece, pieceAt, plain, type Shape, SHAPES } from '../shapes.ts';
import { fits, GARBAGE_COLOUR, removeRows, roomBelow, settle, type Stack } from '../stack.ts';
import type { Well } from '../well.ts';
import { findPlace, type NamedPlacement, pointsOf } from './placements.ts';

const WIDTH = 10;
const HEIGHT = 40;
const ORIENTATIONS = ['north', 'east', 'south', 'west'] as const;

const integer = v.pipe(v.number(), v.integer());
const moveSchema = v.looseObject({
  location: v.object({
    type: v.picklist(SHAPES),
    orientation: v.picklist(ORIENTATIONS),
    x: integer,
    y: integer,
  }),
});
type Move = v.InferOutput<typeof moveSchema>;

/** Where the protocol's centre of an I and an O lies in the piece's rectangle, for each turn. */
// oxfmt-ignore
const CENTRES: Partial<Record<Shape, readonly (readonly [number, number])[]>> = {
  I: [[1, 0], [0, 2], [2, 0], [0, 1]],
  O: [[0, 0], [0, 1], [1, 1], [1, 0]],
};

/** The centre in the piece's 4 × 4 grid. The other shapes turn about one cell of that grid. */
function centreOf(shape: Shape, turn: number): Point {
  const { left, bottom } = formOf({ shape, turn });
  const centre = CENTRES[shape]?.[turn];
  return centre ? { x: left + centre[0], y: bottom + centre[1] } : { x: 1, y: 2 };
}

export function pieceOf({ type, orientation, x, y }: Move['location']): Piece {
  const turn = ORIENTATIONS.indexOf(orientation);
  const centre = centreOf(type, turn);
  return pieceAt(plain(type), x - centre.x, y - centre.y, turn);
}

function boardOf({ colours }: Stack): (string | null)[][] {
  const cellOf = (colour = 0): string | null =>
    colour === GARBAGE_COLOUR ? 'G' : (SHAPES[colour - 1] ?? null);
  return range(HEIGHT).map((y) => range(WIDTH).map((x) => cellOf(colours[y * WIDTH + x])));
}

function queueOf({ piece, next }: Well): Shape[] {
  return [piece!, ...next].map(({ shape }) => shape);
}

/** What the bot will believe once it has been told of its last move. */
interface Belief {
  readonly move: Move;
  readonly rows: string;
  readonly held: Shape | undefined;
  readonly queue: readonly Shape[];
  readonly pieces: number;
}

/** One game of a bot that speaks that protocol. */
export class TbpGame {
  hasStarted = false;
  readonly #setup: Setup;
  #belief: Belief | undefined;

  constructor(setup: Setup) {
    this.#setup = setup;
  }

  get isSupported(): boolean {
    return this.#setup.style === 'modern' && this.#setup.width === WIDTH;
  }

  rules(): object {
    return { type: 'rules', randomizer: 'unknown' };
  }

  /** The messages that bring the bot up to date. After a surprise, such as garbage, it starts anew. */
  catchUp(well: Well): object[] {
    const belief = this.#belief;
    const queue = queueOf(well);
    const isAsExpected =
      belief?.pieces === well.pieces &&
      belief.rows === well.stack.rows.join() &&
      belief.held === well.held?.shape;
    if (isAsExpected) {
      const added = queue.slice(belief.queue.length).map((piece) => ({ type: 'new_piece', piece }));
      return [{ type: 'play', move: belief.move }, ...added];
    }
    const start = {
      type: 'start',
      hold: well.held?.shape ?? null,
      queue,
      combo: well.streak,
      back_to_back: well.chained,
      board: boardOf(well.stack),
      randomizer: { type: 'unknown' },
    };
    const messages = this.hasStarted ? [{ type: 'stop' }, start] : [start];
    this.hasStarted = true;
    return messages;
  }

  /** Takes the first suggestion that can be reached. Throws a Problem if none is even possible. */
  choose(well: Well, suggestions: unknown): NamedPlacement | 'drop' {
    const moves = Array.isArray(suggestions)
      ? suggestions.filter((move) => v.is(moveSchema, move))
      : [];
    const shapes = [well.piece!.shape, (well.held ?? well.next[0])?.shape];
    const possible = moves.filter(({ location }) => {
      const piece = pieceOf(location);
      return (
        shapes.includes(piece.shape) &&
        fits(well.stack, piece) &&
        roomBelow(well.stack, piece) === 0
      );
    });
    if (possible.length === 0) throw new Problem('tbp-no-move');
    for (const move of possible) {
      const piece = pieceOf(move.location);
      const placement = { cells: pointsOf(this.#setup, piece), hold: piece.shape !== shapes[0] };
      if (!findPlace(this.#setup, well, placement)) continue;
      this.#expect(well, move, placement.hold);
      return placement;
    }
    // The protocol knows nothing of gravity, so a place that the piece has fallen past is no fault.
    this.#belief = undefined;
    return 'drop';
  }

  #expect(well: Well, move: Move, holds: boolean): void {
    const stack = structuredClone(well.stack);
    removeRows(stack, settle(stack, pieceOf(move.location)));
    this.#belief = {
      move,
      rows: stack.rows.join(),
      held: holds ? well.piece!.shape : well.held?.shape,
      queue: queueOf(well).slice(holds && !well.held ? 2 : 1),
      pieces: well.pieces + 1,
    };
  }
}
