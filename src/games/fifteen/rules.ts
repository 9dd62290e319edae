import * as v from 'valibot';
import {
  announce,
  type Events,
  type Game,
  type GameTypes,
  type Refusal,
} from '../../engine/game.ts';
import { type Direction, DIRECTIONS, range } from '../../engine/grid.ts';
import { type CoursePlace, placeSchema } from '../../engine/level.ts';
import { Problem } from '../../engine/message.ts';
import { pick, type Rng } from '../../engine/random.ts';
import { choice, rule, whole } from '../../engine/schema.ts';
import {
  besideBlank,
  BLANK,
  faultOf,
  isSolved,
  MAX_SIZE,
  MIN_SIZE,
  ordered,
  randomBoard,
  wayTo,
} from './board.ts';

const WAIT_BEFORE_SCRAMBLE_MS = 1000;
const SCRAMBLE_STEP_MS = 50;

/** What the tiles show on the page. */
export const PICTURES = ['numbers', 'lighthouse', 'fox', 'balloons', 'photo'] as const;
export type Picture = (typeof PICTURES)[number];

export interface Setup {
  readonly size: number;
  /** A `walk` scrambles the board in sight until the player stops it. */
  readonly deal: 'random' | 'walk';
  /** A board that was typed in. It overrules the size and the deal. */
  readonly tiles?: number[] | undefined;
  readonly course?: CoursePlace | undefined;
}

/** `stop` ends the scramble. A cell in line with the blank slides its tile, and all between. */
export type Action = 'stop' | number;

export interface State {
  readonly tiles: number[];
  scrambling: boolean;
  /** How many steps the scramble has taken. */
  walk: number;
  /** Tiles slid, so a row of three counts three. */
  moves: number;
  readonly events: Events<{ kind: 'stop' | 'slide' | 'home' }>;
}

export interface Hint {
  readonly tile: number;
  readonly way: Direction;
  /** How many moves a shortest solution takes, if this move begins one. */
  readonly left: number | undefined;
  /** Otherwise, the tiles that it helps home, unless it is about all that remain. */
  readonly group: readonly number[] | undefined;
}

export interface Fifteen extends GameTypes {
  setup: Setup;
  state: State;
  action: Action;
  view: Readonly<State>;
  cursor: null;
  /** There is none while the board is being scrambled. */
  hint: Hint | undefined;
  prefs: { readonly arrows: 'blank' | 'tile'; readonly picture: Picture };
}

function moveBlank(tiles: number[], direction: Direction): void {
  const cell = besideBlank(tiles, direction)!;
  tiles[tiles.indexOf(BLANK)] = tiles[cell]!;
  tiles[cell] = BLANK;
}

function scrambleOnce(state: State, rng: Rng): void {
  const open = DIRECTIONS.filter((direction) => besideBlank(state.tiles, direction) !== undefined);
  moveBlank(state.tiles, pick(rng, open));
  state.walk++;
}

export function slide(state: State, cell: number): Refusal | undefined {
  const { tiles, events } = state;
  if (state.scrambling) return { id: 'still-scrambling' };
  const way = wayTo(tiles, cell);
  if (!way) return { id: 'not-in-line' };
  const gap = tiles.indexOf(BLANK);
  for (; tiles[cell] !== BLANK; state.moves++) moveBlank(tiles, way);
  announce(events, { kind: tiles[gap] === gap + 1 ? 'home' : 'slide' });
  return undefined;
}

export const rules: Game<Fifteen> = {
  id: 'fifteen',
  version: 1,
  setup: v.pipe(
    v.strictObject({
      size: whole(MIN_SIZE, MAX_SIZE),
      deal: choice(['random', 'walk']),
      tiles: v.optional(v.array(v.number())),
      course: placeSchema,
    }),
    rule<Setup>(({ tiles }) => {
      if (!tiles) return undefined;
      return faultOf(tiles) ?? (isSolved(tiles) ? new Problem('board-solved') : undefined);
    }),
  ),
  action: v.union([v.literal('stop'), whole(0, MAX_SIZE * MAX_SIZE - 1)]),
  seats: () => 1,

  start({ size, deal, tiles: typed }, rng) {
    const scrambling = !typed && deal === 'walk';
    const tiles = typed ? [...typed] : scrambling ? ordered(size) : randomBoard(size, rng);
    return { tiles, scrambling, walk: 0, moves: 0, events: [] };
  },

  status({ tiles, scrambling, moves }) {
    if (scrambling || !isSolved(tiles)) return { toAct: [0] };
    return { result: { ending: 'solved', winners: [0], scores: [moves] } };
  },

  act(state, _seat, action, rng) {
    if (action !== 'stop') return slide(state, action);
    if (!state.scrambling) return { id: 'not-scrambling' };
    if (isSolved(state.tiles)) scrambleOnce(state, rng);
    state.scrambling = false;
    announce(state.events, { kind: 'stop' });
    return undefined;
  },

  legal: ({ tiles, scrambling }) =>
    scrambling ? ['stop'] : range(tiles.length).filter((cell) => wayTo(tiles, cell)),

  view: (state) => ({ ...state }),

  clock: {
    periodMs({ scrambling, walk }) {
      if (!scrambling) return Infinity;
      return walk === 0 ? WAIT_BEFORE_SCRAMBLE_MS : SCRAMBLE_STEP_MS;
    },
    tick: scrambleOnce,
  },
};
