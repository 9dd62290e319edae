import * as v from 'valibot';
import {
  announce,
  type Events,
  type Game,
  type GameTypes,
  type Refusal,
} from '../../engine/game.ts';
import { type CoursePlace, placeSchema } from '../../engine/level.ts';
import { Problem } from '../../engine/message.ts';
import { choice, rule } from '../../engine/schema.ts';
import {
  allJumps,
  type Board,
  boardOfRows,
  countPegs,
  fullBoard,
  holeNamed,
  isInOnePiece,
  type Jump,
  jumpsFrom,
  MOST_SIDE,
  nameOf,
  type Shape,
} from './board.ts';

/** How long a jumped peg stays on the screen. */
export const JUMPED_MS = 500;

export interface Setup {
  readonly board: Shape;
  /** The name of the hole that starts empty. */
  readonly vacancy: string;
  /** A square board that was drawn, in `SIGNS`. It overrules the two above. */
  readonly rows?: string[] | undefined;
  readonly course?: CoursePlace | undefined;
}

/** A jump by the names of two holes, as in `e3-e5`. */
export type Action = string;

export interface State extends Board {
  isStuck: boolean;
  /** Every jump of the game, so that a hint can look back. */
  readonly events: Events<{ kind: 'jump' } & Jump>;
}

export interface Cursor {
  /** Where the arrow points. */
  readonly at: number;
  /** Whether a mouse or a finger was used last, which puts the arrow away. */
  readonly isPointing: boolean;
  readonly chosen?: number | undefined;
  /** Set while the chosen peg is held by the pointer. */
  readonly grip?: { x: number; y: number; isDragged: boolean; wasChosen: boolean } | undefined;
}

export interface Hint {
  readonly jump: Jump;
  /** How many pegs are left at the end of the line that the jump begins. */
  readonly leaves: number;
  /**
   * Whether the game can be `won`, is proved `lost` or neither is known. If it has `turned`, the
   * very move that lost it is known; it could `never` be won if its start is proved lost.
   */
  readonly outlook: 'won' | 'turned' | 'lost' | 'never' | 'unknown';
  /** How many moves ago there was last a known win, or 0. */
  readonly back: number;
}

export interface Pegs extends GameTypes {
  setup: Setup;
  state: State;
  action: Action;
  view: Readonly<State>;
  cursor: Cursor;
  hint: Hint | undefined;
}

export function actionOf(board: Board, { from, to }: Pick<Jump, 'from' | 'to'>): Action {
  return `${nameOf(board, from)}-${nameOf(board, to)}`;
}

export function makeJump(state: State, action: Action): Refusal | undefined {
  const { holes } = state;
  const [from, to] = action.split('-').map((name) => holeNamed(state, name));
  if (from === undefined || holes[from] !== 'peg') return { id: 'not-a-peg' };
  if (to === undefined || holes[to] !== 'empty') return { id: 'not-an-empty-hole' };
  const jump = jumpsFrom(state, from).find((each) => each.to === to);
  if (!jump) return { id: 'not-a-jump' };
  holes[from] = holes[jump.over] = 'empty';
  holes[to] = 'peg';
  state.isStuck = allJumps(state).length === 0;
  announce(state.events, { kind: 'jump', ...jump }, Infinity);
  return undefined;
}

export function drawnSetup(rows: string[]): Setup {
  return { board: 'english', vacancy: 'd4', rows };
}

export function openingBoard({ board: shape, vacancy, rows }: Setup): Board {
  if (rows) return boardOfRows(rows);
  const board = fullBoard(shape);
  board.holes[holeNamed(board, vacancy)!] = 'empty';
  return board;
}

function faultOf({ board, vacancy, rows }: Setup): Problem | undefined {
  if (holeNamed(fullBoard(board), vacancy) === undefined)
    return new Problem('no-such-hole', { hole: vacancy.slice(0, 8) });
  if (!rows) return undefined;
  if (rows.some((row) => row.length !== rows.length))
    return new Problem('bad-value', { name: 'rows' });
  // The arrow keys could not reach an island.
  if (!isInOnePiece(boardOfRows(rows))) return new Problem('board-in-pieces');
  return allJumps(boardOfRows(rows)).length === 0 ? new Problem('board-no-jump') : undefined;
}

export const rules: Game<Pegs> = {
  id: 'pegs',
  version: 1,
  setup: v.pipe(
    v.strictObject({
      board: choice(['cross', 'english', 'french']),
      vacancy: v.string(),
      rows: v.optional(
        v.pipe(
          v.array(v.pipe(v.string(), v.regex(/^[ .o]*$/))),
          v.nonEmpty(),
          v.maxLength(MOST_SIDE),
        ),
      ),
      course: placeSchema,
    }),
    rule(faultOf),
  ),
  action: v.pipe(v.string(), v.regex(/^[a-i][1-9]-[a-i][1-9]$/)),
  seats: () => 1,

  start: (setup) => ({ ...openingBoard(setup), isStuck: false, events: [] }),

  status(state) {
    if (!state.isStuck) return { toAct: [0] };
    const pegs = countPegs(state);
    const hasWon = pegs === 1;
    return {
      result: { ending: hasWon ? 'solved' : 'stuck', winners: hasWon ? [0] : [], scores: [pegs] },
    };
  },

  act: (state, _seat, action) => makeJump(state, action),

  legal: (view) => allJumps(view).map((jump) => actionOf(view, jump)),

  view: (state) => ({ ...state }),
};
