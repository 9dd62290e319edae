import { pick } from '../../../../../engine/random.ts';
import { seeded } from '../../../../../engine/seed.ts';
import type { Dropper } from '../../../../../games/blocks/bots/dropper.ts';
import { placed } from '../../../../../games/blocks/moves.ts';
import { type Piece, plain, SHAPES } from '../../../../../games/blocks/shapes.ts';
import { emptyStack, removeRows, settle, type Stack } from '../../../../../games/blocks/stack.ts';
import { WELL } from './position.ts';

export interface Turn {
  /** As it is before the piece. The next turn changes it. */
  readonly stack: Stack;
  readonly piece: Piece;
  /** The count of pieces includes this one, and that of rows does not include its rows. */
  readonly pieces: number;
  readonly rows: number;
}

/** A bot drops random pieces, until the stack is over the rim or it has dropped `most`. */
export function* turnsOf(dropper: Dropper, deal: number, most: number): Generator<Turn> {
  const rng = seeded(`weights ${deal}`);
  const stack = emptyStack(WELL.width, WELL.height);
  for (let pieces = 1, rows = 0; pieces <= most && stack.top <= WELL.height; pieces++) {
    const shape = pick(rng, SHAPES);
    const piece = placed(stack, plain(shape), dropper.choose(stack, shape))!;
    yield { stack, piece, pieces, rows };
    const full = settle(stack, piece);
    removeRows(stack, full);
    rows += full.length;
  }
}
