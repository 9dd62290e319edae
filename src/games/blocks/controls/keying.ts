// Counts a player's keys. The log cannot tell them, since a held key makes a move for every cell.
import type { Input, Situation } from '../../../engine/input.ts';
import { type FinesseKey, shortestKeys } from '../finesse.ts';
import type { Action, BlocksGame } from '../rules.ts';
import { formOf, type Piece } from '../shapes.ts';
import { landed } from '../stack.ts';

/** What each button costs in finesse. The other buttons are not counted at all. */
const COSTS = new Map(
  Object.entries({ left: 1, right: 1, cw: 1, ccw: 1, flip: 2, down: 0, up: 0, drop: 0, hold: 0 }),
);
/** Most terminals send a held key as presses, which follow each other sooner than a finger can. */
const REPEAT_MS = 50;

export interface Fault {
  /** Where the piece was put, and the well's `ticks` then. */
  readonly piece: Piece;
  readonly ticks: number;
  readonly shortest: readonly FinesseKey[];
}

export interface Keying {
  /** The well's `pieces` when the count began, which is not 0 in a game that was resumed. */
  readonly since: number;
  readonly keys: number;
  readonly faults: readonly Fault[];
  /** The steering of one piece. `cost` is undefined if that piece is not to be judged. */
  readonly steering: { readonly entered: number; readonly cost: number | undefined };
  /** The last press, and how many before it were of the same button and too quick for a finger. */
  readonly last?: { readonly button: string; readonly time: number; readonly repeats: number };
}

export function newKeying(since: number): Keying {
  return { since, keys: 0, faults: [], steering: { entered: 0, cost: 0 } };
}

/** A press as it is remembered, and by how many keys it changes the count. */
function pressed(
  { last }: Keying,
  button: string,
  time: number,
  cost: number | undefined,
): Required<Pick<Keying, 'keys' | 'last'>> {
  const gap = last?.button === button ? time - last.time : 0;
  const isRepeat = gap > 0 && gap <= REPEAT_MS && ['left', 'right', 'down'].includes(button);
  const repeats = isRepeat ? last!.repeats + 1 : 0;
  // The first repeat comes after a delay, and so was taken for a press.
  const keys = repeats === 0 ? 1 : repeats === 1 && (cost ?? 0) > 1 ? -1 : 0;
  return { keys, last: { button, time, repeats } };
}

/** The count after an input, which has led to `action`. */
export function counted(
  keying: Keying,
  input: Input,
  action: Action | undefined,
  { setup, view, seat, time }: Situation<BlocksGame>,
): Keying {
  const { piece, stack, entered, ticks, wait, ending } = view.wells[seat]!;
  if (setup.style !== 'modern' || !piece || wait > 0 || ending || action === 'start') return keying;
  const cost = keying.steering.entered === entered ? keying.steering.cost : 0;
  if (input.kind === 'point' && action !== undefined) {
    // A finger's stroke counts as one key, however many moves it makes, and knows no finesse.
    const isNew = input.phase !== 'drag' || keying.last?.button !== 'drag' || cost !== undefined;
    const last = { button: input.phase, time, repeats: 0 };
    const keys = keying.keys + Number(isNew);
    return { ...keying, keys, last, steering: { entered, cost: undefined } };
  }
  if (input.kind !== 'press' || input.repeat || !COSTS.has(input.button)) return keying;

  const { keys, last } = pressed(keying, input.button, time, cost);
  const price = keys * COSTS.get(input.button)!;
  // Down among the stack, a piece may need more keys than it would above.
  const isExcused =
    cost === undefined || (price > 0 && piece.y + formOf(piece).bottom <= stack.top);
  const steering = { entered, cost: isExcused ? undefined : cost + price };
  const next = { ...keying, keys: keying.keys + keys, last, steering };
  if (action !== 'drop' || !cost) return next;
  const resting = landed(stack, piece);
  const shortest = shortestKeys(setup, stack, resting);
  if (!shortest || cost <= shortest.length) return next;
  return { ...next, faults: [...keying.faults, { piece: resting, ticks, shortest }] };
}
