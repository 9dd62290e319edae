import type { Controls, Input, Press, Response, Situation } from '../../../engine/input.ts';
import { isDownward, isTurn, stepOf } from '../moves.ts';
import { isPractice } from '../practice.ts';
import { type BlocksGame, needsStart } from '../rules.ts';
import { formOf, pieceAt } from '../shapes.ts';
import { emptyStack, HIDDEN_ROWS } from '../stack.ts';
import { targetFrom } from '../targets.ts';
import { type Cursor, pieceInHand } from './cursor.ts';
import { counted, newKeying } from './keying.ts';
import { aimButton, hotKeys, layoutFor, layouts } from './keys.ts';
import { readStrokes, type Wish } from './strokes.ts';

/** A drop this soon after a piece locked by itself was meant for that piece. */
const LATE_DROP_TICKS = 9;
/** Long enough that a tap on Down is one row, since a second step might lock the piece. */
const CLASSIC_DROP = { delayMs: 120, everyMs: 33 };

type Here = Situation<BlocksGame>;

function wishOf({ button, repeat }: Press, { setup, prefs }: Here): Wish | undefined {
  const isClassic = setup.style === 'classic';
  switch (button) {
    case 'left':
    case 'right':
      if (!repeat || prefs.shiftEveryMs > 0) return button;
      return { slide: button === 'left' ? -setup.width : setup.width };
    case 'down':
      return isClassic || prefs.softDropMs > 0 ? button : { sink: setup.height + HIDDEN_ROWS };
    // A gamepad's Up.
    case 'up':
      return isClassic ? 'cw' : 'drop';
    case 'drop':
    case 'hold':
      return button;
    default:
      return isTurn(button) ? button : undefined;
  }
}

/** In research the piece is moved about above the well, and only its drop is an action. */
function aim(cursor: Cursor, wish: Wish, { setup, view, seat }: Here): Response<BlocksGame> {
  const well = view.wells[seat]!;
  const piece = pieceInHand(well, cursor)!;
  if (wish === 'drop') {
    return { cursor, action: { column: piece.x + formOf(piece).left, turn: piece.turn } };
  }
  if (wish === 'hold' || isDownward(wish)) return { cursor };
  const moved = stepOf(setup, emptyStack(setup.width, setup.height), piece, wish)?.piece ?? piece;
  const above = pieceAt(moved, moved.x, setup.height - formOf(moved).bottom);
  return { cursor: { ...cursor, aim: { entered: well.entered, piece: above } } };
}

/** A move into a wall is no fault of the player's, so it is let pass rather than refused. */
function grant(cursor: Cursor, wish: Wish | undefined, here: Here): Response<BlocksGame> {
  const { setup, view, seat } = here;
  const { piece, stack, wait, mayHold, timedOut, fall } = view.wells[seat]!;
  if (!wish || !piece || wait > 0) return { cursor };
  if (setup.style === 'research') return aim(cursor, wish, here);
  const isClassic = setup.style === 'classic';
  if (wish === 'hold') return { cursor, action: mayHold ? wish : undefined };
  if (wish === 'drop') {
    if (timedOut && fall.age < LATE_DROP_TICKS) return { cursor };
    return { cursor, action: isClassic ? { sink: setup.height } : wish };
  }
  const step = stepOf(setup, stack, piece, wish);
  if (!step) return { cursor, action: isClassic && wish === 'down' ? wish : undefined };
  if (typeof wish === 'string') return { cursor, action: wish };
  const { x, y } = step.piece;
  return { cursor, action: 'slide' in wish ? { slide: x - piece.x } : { sink: piece.y - y } };
}

/** The well that a button makes the target: the next one round, or the one that was tapped. */
function targetOf(button: string, { view: { wells }, seat }: Here): number | undefined {
  const { target } = wells[seat]!;
  if (target === undefined) return undefined;
  const chosen =
    button === 'target'
      ? targetFrom(wells, seat, target + 1)
      : wells.findIndex(
          ({ ending }, other) => !ending && other !== seat && aimButton(other) === button,
        );
  return chosen === -1 || chosen === target ? undefined : chosen;
}

function press(cursor: Cursor, input: Press, here: Here): Response<BlocksGame> {
  const { setup, view, seat, prefs } = here;
  const { entered } = view.wells[seat]!;
  const { button, repeat } = input;
  const target = targetOf(button, here);
  if (target !== undefined) return { action: { target } };
  const wish = wishOf(input, here);
  if (!repeat) {
    return grant(
      { ...cursor, pressedFor: { ...cursor.pressedFor, [button]: entered } },
      wish,
      here,
    );
  }
  const carries = prefs.carry && !(setup.style === 'classic' && button === 'down');
  if (!carries && cursor.pressedFor[button] !== entered) return {};
  // A key held against a wall repeats up to a thousand times a second, and is no news.
  const response = grant(cursor, wish, here);
  return response.cursor === cursor ? { action: response.action } : response;
}

function respond(cursor: Cursor, input: Input, here: Here): Response<BlocksGame> {
  const { setup, view, seat, time } = here;
  if (!view.started && needsStart(setup)) {
    const isPress = input.kind === 'press' && input.button !== 'music';
    return isPress || (input.kind === 'point' && input.phase === 'tap') ? { action: 'start' } : {};
  }
  if (view.wells[seat]!.ending) return {};
  if (input.kind === 'press') return press(cursor, input, here);
  if (input.kind !== 'point' || input.phase === 'hover' || input.phase === 'tap') return {};
  const surroundings = { time, entered: view.wells[seat]!.entered, width: setup.width };
  const { strokes, wish } = readStrokes(cursor.strokes, input, surroundings);
  return grant({ ...cursor, strokes }, wish, here);
}

export const controls: Controls<BlocksGame> = {
  layouts,
  layout: layoutFor,
  start: ({ wells }, seat) => ({
    pressedFor: {},
    keying: newKeying(wells[seat]!.pieces),
    strokes: [],
  }),

  repeats: ({ style }, { shiftDelayMs, shiftEveryMs, softDropMs }) => [
    { buttons: ['left', 'right'], pace: { delayMs: shiftDelayMs, everyMs: shiftEveryMs } },
    {
      buttons: ['down'],
      pace: style === 'classic' ? CLASSIC_DROP : { delayMs: softDropMs, everyMs: softDropMs },
    },
  ],

  help: (_cursor, { setup, people }) => hotKeys(setup, people.length),

  // In Practice that key is left to Redo.
  ignoresButton: (_cursor, button, { setup }) => button === 'retry' && isPractice(setup),

  handle(cursor, input, here) {
    const response = respond(cursor, input, here);
    const keying = counted(cursor.keying, input, response.action, here);
    if (keying === cursor.keying) return response;
    return { ...response, cursor: { ...(response.cursor ?? cursor), keying } };
  },
};
