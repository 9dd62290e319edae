import * as v from 'valibot';
import {
  announce,
  type Events,
  type Game,
  type GameTypes,
  type Refusal,
  type Result,
  type Seat,
} from '../../engine/game.ts';
import { type Point, range } from '../../engine/grid.ts';
import { whole } from '../../engine/schema.ts';
import type { Cursor } from './controls/cursor.ts';
import type { Prefs } from './controls/prefs.ts';
import { refill } from './dig.ts';
import { BEAT_TICKS, hardDrop, hold, steer, tick } from './falling.ts';
import { dispatch, receive } from './garbage.ts';
import { TICK_MS } from './gravity.ts';
import { lock } from './locking.ts';
import { type Move, placed, type Placement, stepOf } from './moves.ts';
import { arrangeWell, shapesIn } from './practice.ts';
import { MAX_HEIGHT, MAX_WELLS, MAX_WIDTH, type Setup, setupSchema } from './setup.ts';
import type { Piece } from './shapes.ts';
import { HIDDEN_ROWS } from './stack.ts';
import { newSupply } from './supply.ts';
import { isOut, targetFrom } from './targets.ts';
import { emptyWell, enter, type Side, type Well, type WellEvent } from './well.ts';

/** How long the animation at the end of a game lasts. */
export const END_MS = 800;
const COUNT_FROM = 3;

/** Sends the well's garbage to another seat from now on. */
interface Aim {
  readonly target: Seat;
}

export type Action = Move | Placement | Aim | 'drop' | 'hold' | 'start' | 'receive';

const wordSchema = v.picklist([
  'left',
  'right',
  'down',
  'cw',
  'ccw',
  'flip',
  'drop',
  'hold',
  'start',
  'receive',
]);
const measuredSchema = v.union([
  v.strictObject({ column: whole(0, MAX_WIDTH - 1), turn: whole(0, 3) }),
  v.strictObject({ slide: whole(-MAX_WIDTH, MAX_WIDTH) }),
  v.strictObject({ sink: whole(1, MAX_HEIGHT + HIDDEN_ROWS) }),
  v.strictObject({ target: whole(0, MAX_WELLS - 1) }),
]);

export interface State {
  readonly setup: Setup;
  readonly sides: readonly Side[];
  /** The seats that are still in play. */
  toAct: readonly Seat[];
  started: boolean;
  result: Result | undefined;
  readonly events: Events<WellEvent>;
}

export interface View extends Readonly<Pick<State, 'started' | 'events'>> {
  readonly wells: readonly Well[];
}

export interface Hint {
  /** The well's `entered` when the hint was given. */
  readonly entered: number;
  /** There is none if no way on has been found. */
  readonly piece: Piece | undefined;
  /** Whether the piece in play is to be held first. */
  readonly holds: boolean;
  /** In Practice and in a puzzle, how the computer would go on. */
  readonly plan?: {
    /** The pieces after the first, in the well as it is now, before any row has gone. */
    readonly later: readonly { readonly colour: number; readonly cells: readonly Point[] }[];
    /** The letters of all its pieces. */
    readonly order: string;
    readonly rows: number;
    readonly sent: number;
  };
}

export interface BlocksGame extends GameTypes {
  setup: Setup;
  state: State;
  action: Action;
  view: View;
  cursor: Cursor;
  prefs: Prefs;
  hint: Hint | undefined;
}

/** Whether play must be opened by `start`. A lone modern piece starts the clock by moving. */
export function needsStart({ style, wells }: Setup): boolean {
  return style === 'classic' || (style === 'modern' && wells > 1);
}

function open({ setup, sides, events }: State): void {
  // Online the server has counted already.
  const counts = sides.length > 1 && !setup.transitMs;
  for (const side of sides) {
    if (!side.well.piece) enter(side);
    if (counts && needsStart(setup)) side.well.wait = COUNT_FROM * BEAT_TICKS;
  }
  announce(events, { kind: counts ? 'count' : 'go', seat: 0 });
}

/** A well that is out is accepted, since online its end may not have reached the player yet. */
function aim({ setup, seat, well }: Side, { target }: Aim): Refusal | undefined {
  if (setup.wells <= 2) return { id: 'not-in-these-rules' };
  if (target === seat || target >= setup.wells) return { id: 'not-a-target' };
  well.target = target;
  return undefined;
}

export function play(side: Side, action: Exclude<Action, 'start'>): Refusal | undefined {
  if (action === 'receive') return receive(side) ? undefined : { id: 'not-in-these-rules' };
  if (typeof action === 'object' && 'target' in action) return aim(side, action);
  const { style } = side.setup;
  const { piece, wait, stack } = side.well;
  if (!piece || wait > 0) return { id: 'no-piece' };
  if (typeof action === 'object' && 'column' in action) {
    if (style !== 'research') return { id: 'not-in-these-rules' };
    const resting = placed(stack, piece, action);
    if (!resting) return { id: 'no-room' };
    lock(side, resting, Math.max(1, piece.y - resting.y));
    return undefined;
  }
  if (style === 'research') return { id: 'not-in-these-rules' };
  if (action !== 'drop' && action !== 'hold') return steer(side, piece, action);
  if (style === 'classic') return { id: 'not-in-these-rules' };
  if (action === 'hold') return hold(side, piece);
  hardDrop(side, piece);
  return undefined;
}

/** A slide or a sink is left out, since single steps reach the same places. */
function legal({ wells, started }: View, seat: Seat, setup: Setup): Action[] {
  const { piece, stack, wait, mayHold, target } = wells[seat]!;
  if (!started && needsStart(setup)) return ['start'];
  if (!piece || wait > 0) return [];
  if (setup.style === 'research') {
    return range(setup.width)
      .flatMap((column) => range(4).map((turn) => ({ column, turn })))
      .filter((placement) => placed(stack, piece, placement));
  }
  const canStep = (move: Move): boolean => stepOf(setup, stack, piece, move) !== undefined;
  const steps = (['left', 'right', 'cw', 'ccw', 'flip'] as const).filter(canStep);
  // A classic piece that cannot go down locks instead.
  if (setup.style === 'classic') return [...steps, 'down'];
  const actions: Action[] = [...steps, 'drop'];
  if (canStep('down')) actions.push('down');
  if (mayHold) actions.push('hold');
  if (target !== undefined) {
    const others = range(wells.length).filter((other) => other !== seat && other !== target);
    for (const other of others) if (!wells[other]!.ending) actions.push({ target: other });
  }
  return actions;
}

function winnersOf(wells: readonly Well[], ended: readonly Seat[]): number[] {
  const standing = wells.filter((well) => !isOut(well));
  // If the last of a table go out at once, the points decide. A duel is then a draw.
  const last =
    standing.length === 0 && wells.length > 2 ? ended.map((seat) => wells[seat]!) : standing;
  const best = Math.max(...last.map(({ score }) => score));
  const goesByPoints = last.every(({ ending }) => ending !== undefined);
  const hasFinisher = last.some(({ ending }) => ending === 'goal');
  const winners = last.filter(({ ending, score }) =>
    hasFinisher ? ending === 'goal' : !goesByPoints || score === best,
  );
  return winners.length === 1 ? [wells.indexOf(winners[0]!)] : [];
}

/** Moves each target on from a well that is out. */
function retarget(sides: readonly Side[]): void {
  for (const { well, seat } of sides) {
    if (well.target === undefined || !sides[well.target]!.well.ending) continue;
    well.target = targetFrom(
      sides.map((side) => side.well),
      seat,
      well.target,
    );
  }
}

/** Takes the wells that have just ended out of play, and ends the game if that decides it. */
function retire(state: State): void {
  const { sides, events } = state;
  const wells = sides.map(({ well }) => well);
  const ended = state.toAct.filter((seat) => wells[seat]!.ending);
  state.toAct = state.toAct.filter((seat) => !ended.includes(seat));
  for (const seat of ended) wells[seat]!.target = undefined;
  if (state.toAct.length > 1 && ended.every((seat) => isOut(wells[seat]!))) {
    for (const seat of ended) announce(events, { kind: 'out', seat, ending: wells[seat]!.ending! });
    return;
  }
  const ending = wells[ended[0]!]!.ending!;
  state.result = {
    ending,
    winners: winnersOf(wells, ended),
    scores: wells.map(({ score }) => score),
  };
  announce(events, { kind: 'end', seat: ended[0]!, ending });
}

/** All that passes between the wells: garbage, and the end of the game. */
function exchange(state: State): void {
  const { sides, toAct } = state;
  retarget(sides);
  for (const { outbox, seat, well } of sides) {
    const rows = outbox.shift();
    const target = sides.length === 2 ? 1 - seat : well.target;
    if (rows && target !== undefined) dispatch(sides[target]!, rows);
  }
  if (toAct.some((seat) => sides[seat]!.well.ending)) retire(state);
}

export const rules: Game<BlocksGame> = {
  id: 'blocks',
  version: 1,
  setup: setupSchema,
  action: v.lazy((action) => (typeof action === 'string' ? wordSchema : measuredSchema)),
  seats: ({ wells }) => wells,

  start(setup, rng) {
    const events: State['events'] = [];
    const original = newSupply(rng);
    original.bag = shapesIn(setup.position?.queue ?? '').reverse();
    const sides = range(setup.wells).map((seat) => {
      const supply = structuredClone(original);
      const well = emptyWell(setup, supply, seat);
      if (setup.position) arrangeWell(well, setup.position);
      return { setup, seat, supply, well, outbox: [], transit: [], events };
    });
    sides.forEach(refill);
    if (setup.style !== 'classic') for (const side of sides) enter(side);
    const toAct = range(setup.wells);
    const state = { setup, sides, toAct, started: false, result: undefined, events };
    // A position may leave no room for the first piece.
    if (setup.position) exchange(state);
    return state;
  },

  status: ({ result, toAct }) => (result ? { result } : { toAct }),

  act(state, seat, action) {
    if (action === 'start') {
      if (state.started) return { id: 'started-already' };
      open(state);
    } else {
      if (!state.started && needsStart(state.setup)) return { id: 'no-piece' };
      const refusal = play(state.sides[seat]!, action);
      if (refusal) return refusal;
    }
    state.started = true;
    exchange(state);
    return undefined;
  },

  legal,

  view: ({ sides, started, events }) => ({ wells: sides.map(({ well }) => well), started, events }),

  clock: {
    periodMs: ({ setup, started }) =>
      started && setup.style !== 'research' && setup.gravity !== 0 ? TICK_MS : Infinity,
    tick(state) {
      for (const seat of state.toAct) tick(state.sides[seat]!);
      exchange(state);
    },
  },
};
