import * as v from 'valibot';
import {
  announce,
  type Events,
  type Game,
  type GameTypes,
  type Refusal,
  type Seat,
  type Viewer,
} from '../../engine/game.ts';
import { pointOf, range } from '../../engine/grid.ts';
import type { Rng } from '../../engine/random.ts';
import { whole } from '../../engine/schema.ts';
import { cellsMarked, enemyOf, faultOfShot, type Mark } from './chart.ts';
import { faultOfLayout, type Harbour, randomLayout } from './layout.ts';
import { harbourOf, type Setup, setupSchema } from './setup.ts';
import { cellsOf, covers, type Ship } from './ship.ts';

/** A dense fleet takes a while to shuffle, and a replay must not take for ever to load. */
export const MOST_SHUFFLES = 250;

/** While placing: a random layout, a chosen one, or the word that it stands. Later, a cell. */
export type Action = 'shuffle' | readonly Ship[] | 'ready' | number;

export interface Shot {
  kind: 'miss' | 'hit' | 'sunk';
  seat: Seat;
  cell: number;
  /** With `sunk`, the ship's place in the fleet. */
  ship?: number;
}

/** Moving ships is no event, since even how often it was done is the player's own affair. */
type BattleshipEvent = Shot | { kind: 'ready'; seat: Seat };

/** One seat's board, as far as a viewer knows it. */
export interface Waters {
  readonly marks: readonly Mark[];
  /** In the order of the fleet, with null for a ship whose place is secret. */
  readonly ships: readonly (Ship | null)[];
  /** The ships that are known to be sunk, by their places in the fleet. */
  readonly sunk: readonly number[];
  readonly isReady: boolean;
}

export interface View extends Harbour {
  readonly phase: 'placing' | 'battle' | 'over';
  /** Who shoots next, or shot last. */
  readonly onTurn: Seat;
  /** By the seat that owns them. */
  readonly waters: readonly Waters[];
  /** Every event of the match. */
  readonly events: Events<BattleshipEvent>;
}

interface Side {
  readonly marks: Mark[];
  ships: readonly Ship[];
  readonly sunk: number[];
  isReady: boolean;
  shuffles: number;
}

export interface State {
  readonly setup: Setup;
  readonly harbour: Harbour;
  readonly sides: readonly Side[];
  onTurn: Seat;
  readonly events: Events<BattleshipEvent>;
}

export interface Prefs {
  /** Whether a watcher sees the fleets, and where the computers would shoot. */
  readonly fleets: boolean;
  readonly heat: boolean;
}

export interface Cursor {
  readonly aim: number;
  /** As much of a cell's name as has been typed. */
  readonly typed: string;
  /** What moved the aim or chose the ship last, and so whether that is shown. */
  readonly by: 'keys' | 'hover' | 'press' | undefined;
  /** The ship that the keys move. */
  readonly chosen: number;
  /** That ship while it is in the hand. It may lie between cells, or where it cannot stay. */
  readonly held?: Ship | undefined;
  /** How far along the ship a pointer holds it, where that went down, and whether it has moved. */
  readonly grip?: { along: number; x: number; y: number; hasMoved: boolean } | undefined;
}

/** The Admiral's advice for the next shot. */
export interface Hint {
  readonly cell: number;
  /** That the shot hits, from 0 to 1. */
  readonly chance: number;
  /** For each cell, its chance as a share of the highest; a tried cell has 0. */
  readonly heat: readonly number[];
}

export interface Battleship extends GameTypes {
  setup: Setup;
  state: State;
  action: Action;
  view: View;
  cursor: Cursor;
  prefs: Prefs;
  hint: Hint | undefined;
}

function phaseOf({ sides }: State): View['phase'] {
  if (sides.some(({ isReady }) => !isReady)) return 'placing';
  return sides.some(({ ships, sunk }) => sunk.length === ships.length) ? 'over' : 'battle';
}

function place(
  { harbour, sides, events }: State,
  seat: Seat,
  action: Exclude<Action, number>,
  rng: Rng,
): Refusal | undefined {
  const side = sides[seat]!;
  if (action === 'ready') {
    side.isReady = true;
    announce(events, { kind: 'ready', seat }, Infinity);
  } else if (action === 'shuffle') {
    if (side.shuffles === MOST_SHUFFLES) {
      return { id: 'shuffled-enough', values: { most: MOST_SHUFFLES } };
    }
    side.shuffles++;
    side.ships = randomLayout(harbour, rng);
  } else {
    const fault = faultOfLayout(harbour, action);
    if (fault) return fault;
    side.ships = action;
  }
  return undefined;
}

function shoot(state: State, seat: Seat, cell: number): Refusal | undefined {
  const { setup, events } = state;
  const { marks, ships, sunk } = state.sides[enemyOf(seat)]!;
  const fault = faultOfShot(setup, marks, cell);
  if (fault) return fault;

  const point = pointOf(setup, cell);
  const ship = ships.findIndex((each) => covers(each, point));
  const isHit = ship >= 0;
  marks[cell] = isHit ? 'hit' : 'miss';
  const sinks = isHit && cellsOf(setup, ships[ship]!).every((each) => marks[each] === 'hit');
  if (sinks) sunk.push(ship);
  const answer: Pick<Shot, 'kind' | 'ship'> =
    sinks && setup.sinking !== 'silent' ? { kind: 'sunk', ship } : { kind: marks[cell] };
  announce(events, { ...answer, seat, cell }, Infinity);

  const keepsTurn = setup.players === 1 || (isHit && setup.again) || sunk.length === ships.length;
  if (!keepsTurn) state.onTurn = enemyOf(seat);
  return undefined;
}

function viewOf(state: State, viewer: Viewer): View {
  const { sinking } = state.setup;
  const { width, height, fleet, touching } = state.harbour;
  const phase = phaseOf(state);
  const waters = state.sides.map(({ marks, ships, sunk, isReady }, owner): Waters => {
    if (owner === viewer || phase === 'over') return { marks, ships, sunk, isReady };
    const isWreck = (index: number): boolean => sinking === 'shown' && sunk.includes(index);
    return {
      marks,
      ships: ships.map((ship, index) => (isWreck(index) ? ship : null)),
      sunk: sinking === 'silent' ? [] : sunk,
      isReady,
    };
  });
  const { onTurn, events } = state;
  return { width, height, fleet, touching, phase, onTurn, waters, events };
}

const count = whole(0, 9999);
const shipSchema = v.strictObject({ x: count, y: count, length: count, upright: v.boolean() });

export const rules: Game<Battleship> = {
  id: 'battleship',
  version: 1,
  setup: setupSchema,
  action: v.union([count, v.picklist(['shuffle', 'ready']), v.array(shipSchema)]),
  seats: ({ players }) => players,

  start(setup, rng) {
    const harbour = harbourOf(setup);
    const sides = range(2).map((): Side => ({
      marks: Array<Mark>(setup.width * setup.height).fill('untried'),
      ships: randomLayout(harbour, rng),
      sunk: [],
      isReady: setup.players === 1,
      shuffles: 0,
    }));
    const state: State = { setup, harbour, sides, onTurn: 0, events: [] };
    setup.chart?.split('').forEach((sign, cell) => sign !== '.' && shoot(state, 0, cell));
    return state;
  },

  status(state) {
    const { setup, sides, onTurn } = state;
    const phase = phaseOf(state);
    if (phase === 'battle') return { toAct: [onTurn] };
    if (phase === 'placing') return { toAct: [0, 1].filter((seat) => !sides[seat]!.isReady) };
    const hitsOf = (seat: Seat): number => cellsMarked(sides[enemyOf(seat)]!.marks, 'hit').length;
    const scores = range(setup.players).map(hitsOf);
    return { result: { ending: 'sunk', winners: [onTurn], scores } };
  },

  act(state, seat, action, rng) {
    const isPlacing = phaseOf(state) === 'placing';
    if (typeof action === 'number') {
      return isPlacing ? { id: 'still-placing' } : shoot(state, seat, action);
    }
    return isPlacing ? place(state, seat, action, rng) : { id: 'battle-begun' };
  },

  // The layouts of a fleet are too many to list, so only keeping the dealt one is offered.
  legal: ({ phase, waters }, seat) =>
    phase === 'placing' ? ['ready'] : cellsMarked(waters[enemyOf(seat)]!.marks, 'untried'),

  view: viewOf,
};
