// Positions for the tests, drawn as text from the top row down, with `#` for a filled cell.
import { range } from '../../../engine/grid.ts';
import type { Match } from '../../../engine/match.ts';
import type { Choice } from '../bots/striker/search.ts';
import { hold } from '../falling.ts';
import { lock } from '../locking.ts';
import { LONGEST_KICK } from '../moves.ts';
import type { Action, BlocksGame } from '../rules.ts';
import { plain, type Shape } from '../shapes.ts';
import { emptyStack, fits, GARBAGE_COLOUR, isFilled, roomBelow, type Stack } from '../stack.ts';
import { enter, type Side } from '../well.ts';

export function stackOf(picture: readonly string[], height = 20, width = 10): Stack {
  const stack = emptyStack(width, height);
  stack.top = picture.length;
  picture.toReversed().forEach((row, y) => {
    for (const x of range(width).filter((column) => row[column] === '#')) {
      stack.rows[y]! |= 1 << x;
      stack.colours[y * width + x] = GARBAGE_COLOUR;
    }
  });
  return stack;
}

export function pictureOf(stack: Stack): string[] {
  const rowAt = (y: number): string[] =>
    range(stack.width).map((x) => (isFilled(stack, x, y) ? '#' : '.'));
  return range(stack.top).map((down) => rowAt(stack.top - 1 - down).join(''));
}

/** Replaces the first well's stack and its piece, and leaves the rest as it is. */
export function arrange(match: Match<BlocksGame>, picture: readonly string[], shape: Shape): void {
  const side = match.state.sides[0]!;
  Object.assign(side.well.stack, stackOf(picture, match.setup.height, match.setup.width));
  enter(side, plain(shape));
}

/** Throws if one of the actions is refused. */
export function perform(match: Match<BlocksGame>, actions: readonly Action[], seat = 0): void {
  for (const action of actions) {
    const refusal = match.act(seat, action);
    if (refusal) throw new Error(`${JSON.stringify(action)}: ${refusal.id}`);
  }
}

export function passTicks(match: Match<BlocksGame>, ticks: number): void {
  for (let tick = 0; tick < ticks && !match.result; tick++) {
    match.advanceTo(Math.ceil(match.nextTickAt));
  }
}

/** Puts a piece straight into its place, as if it had been steered there. */
export function put(side: Side, { piece, spin, holds }: Choice): void {
  const { well } = side;
  if (holds && hold(side, well.piece!)) throw new Error('The hold has been used');
  if (
    well.piece!.shape !== piece.shape ||
    !fits(well.stack, piece) ||
    roomBelow(well.stack, piece) > 0
  )
    throw new Error(`${JSON.stringify(piece)} cannot lie there`);
  well.fall.kick = { none: undefined, mini: 0, full: LONGEST_KICK }[spin];
  lock(side, piece);
}
