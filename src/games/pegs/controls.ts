import { cellAt, DIRECTIONS, isDirection, neighbour, pointOf } from '../../engine/grid.ts';
import {
  type Controls,
  MARK_KEYS,
  MARK_REPEAT,
  type Pointing,
  type Response,
} from '../../engine/input.ts';
import { type Board, jumpsFrom } from './board.ts';
import { actionOf, type Cursor, type Pegs } from './rules.ts';

/** In holes. A shorter drag is a shaky tap. */
const DRAG_FROM = 0.55;
/** In holes. A dragged peg that is let go this near to a landing goes there. */
const LANDING_REACH = 0.95;

/** The chosen peg, unless an undo has taken it away. */
export function chosenPeg(cursor: Cursor | undefined, board: Board): number | undefined {
  const chosen = cursor?.chosen;
  return chosen !== undefined && board.holes[chosen] === 'peg' ? chosen : undefined;
}

function distance(board: Board, cell: number, to: Pointing): number {
  const { x, y } = pointOf(board, cell);
  return Math.hypot(x + 0.5 - to.x, y + 0.5 - to.y);
}

function jump(cursor: Cursor, board: Board, from: number, to: number): Response<Pegs> {
  const { isPointing } = cursor;
  return { cursor: { at: to, isPointing }, action: actionOf(board, { from, to }) };
}

function press(cursor: Cursor, button: string, board: Board): Response<Pegs> {
  const { at } = cursor;
  const chosen = chosenPeg(cursor, board);
  const free = { at, isPointing: false };
  if (isDirection(button)) {
    const next = neighbour(board, at, button);
    const isHole = next !== undefined && board.holes[next] !== 'none';
    return { cursor: { ...free, at: isHole ? next : at, chosen } };
  }
  if (button === 'cancel' || at === chosen) return { cursor: free };
  if (chosen !== undefined) return jump(free, board, chosen, at);
  if (board.holes[at] !== 'peg') return { cursor: free, refusal: { id: 'not-a-peg' } };
  return { cursor: { ...free, chosen: at } };
}

function point(cursor: Cursor, input: Pointing, board: Board): Response<Pegs> {
  const { x, y, phase } = input;
  const { grip } = cursor;
  const chosen = chosenPeg(cursor, board);
  const free = { at: cursor.at, isPointing: true };

  if (phase === 'down') {
    const cell = cellAt(board, input);
    const hole = cell === undefined ? 'none' : board.holes[cell];
    if (cell === undefined || hole === 'none') return { cursor: free };
    if (hole === 'empty') return chosen === undefined ? {} : jump(free, board, chosen, cell);
    const fresh = { x, y, isDragged: false, wasChosen: cell === chosen };
    return { cursor: { ...free, at: cell, chosen: cell, grip: fresh } };
  }
  if (!grip || chosen === undefined) return {};
  if (phase === 'drag') {
    const isDragged = grip.isDragged || distance(board, chosen, input) > DRAG_FROM;
    return { cursor: { ...cursor, grip: { ...grip, x, y, isDragged } } };
  }
  if (phase === 'up') {
    const reached = jumpsFrom(board, chosen).find(
      ({ to }) => distance(board, to, input) < LANDING_REACH,
    );
    if (reached) return jump(free, board, chosen, reached.to);
    return { cursor: grip.wasChosen && !grip.isDragged ? free : { ...free, chosen } };
  }
  return phase === 'cancel' ? { cursor: free } : {};
}

export const controls: Controls<Pegs> = {
  layouts: { solo: [{ ...MARK_KEYS, cancel: ['Backspace'] }] },
  repeats: () => MARK_REPEAT,
  start({ holes }) {
    const middle = holes.length >> 1;
    return { at: holes[middle] === 'none' ? holes.indexOf('peg') : middle, isPointing: false };
  },

  help(cursor, { view }) {
    const chosen = chosenPeg(cursor, view);
    const verb = chosen === undefined ? 'choose' : chosen === cursor.at ? 'let-go' : 'jump';
    return [
      { buttons: DIRECTIONS, id: 'help-move' },
      { buttons: ['confirm'], id: `help-${verb}` },
    ];
  },

  handle(cursor, input, { view }) {
    if (input.kind === 'press') return press(cursor, input.button, view);
    return input.kind === 'point' ? point(cursor, input, view) : {};
  },
};
