import * as v from 'valibot';
import {
  announce,
  type Events,
  type Game,
  type GameTypes,
  type Refusal,
  type Seat,
} from '../../engine/game.ts';
import { type Point, range } from '../../engine/grid.ts';
import { type CoursePlace, placeSchema } from '../../engine/level.ts';
import { Problem } from '../../engine/message.ts';
import type { Rng } from '../../engine/random.ts';
import { choice, rule, whole } from '../../engine/schema.ts';
import { FULL_STRENGTH, type Physics, type Position, Roll, type Shot } from './physics.ts';
import { judge, type Stake, stakeAfter, type Verdict } from './series.ts';
import { drawShift, isClear, opening, placed, respot } from './spotting.ts';
import { TABLES } from './tables.ts';

export const MOST_PLAYERS = 4;
const LONGEST_AIM = 1_000_000;
/** The shots that `legal` offers: 48 aims, which are the points on a square, at four strengths. */
const SAMPLE_AIMS = range(12).flatMap((step) => [
  { x: step - 6, y: -6 },
  { x: 6, y: step - 6 },
  { x: 6 - step, y: 6 },
  { x: -6, y: 6 - step },
]);
const SAMPLE_STRENGTHS = [25, 50, 75, 100];
const MOST_DRAWS = 20;

export interface Setup extends Physics {
  /** One player is practice. */
  readonly players: number;
  readonly target: number;
  /** The most by which the opening's white lies off its spot. */
  readonly shift: number;
  /** A player alone must make so many points with one shot. After each try the balls go back. */
  readonly trick?: { readonly points: number; readonly balls: Point[] } | undefined;
  readonly course?: CoursePlace | undefined;
}

/** A shot that was played: enough to run it again, and what came of it. */
export interface Stroke extends Verdict {
  readonly kind: 'shot';
  readonly seat: Seat;
  readonly shot: Shot;
  readonly from: Position;
  readonly before: Stake;
  readonly seconds: number;
}

/** Nothing is secret, so this is the view too. */
export interface State {
  readonly setup: Setup;
  position: Position;
  /** Of the latest opening. */
  shift: number;
  readonly scores: number[];
  series: number;
  onTurn: Seat;
  shots: number;
  /** For each seat, the largest series that was added. */
  readonly bestSeries: number[];
  winner: Seat | null;
  readonly events: Events<Stroke>;
}

export type View = Readonly<State>;

export interface Cursor {
  /** In degrees, clockwise from straight up the table. */
  readonly angle: number;
  readonly strength: number;
  /** How often the held key has repeated. */
  readonly repeats: number;
  /** A pointer that is down: turning the cue, or drawing it back from where it took hold. */
  readonly grip?: 'aiming' | { readonly from: Point; readonly drawn: number } | undefined;
  /** Where the pointer last was, for fine aim. */
  readonly pointer?: Point | undefined;
  /** The number of the shot that the player does not want to wait for. */
  readonly hurried?: number | undefined;
}

export interface Rex extends GameTypes {
  setup: Setup;
  state: State;
  action: Shot;
  view: View;
  cursor: Cursor;
  prefs: { readonly guide: boolean };
  hint: Shot;
}

export function targetOf({ target, trick }: Setup): number {
  return trick?.points ?? target;
}

function faultOf({ x, y, strength }: Shot): Refusal | undefined {
  if (x === 0 && y === 0) return { id: 'no-aim' };
  if (Math.max(Math.abs(x), Math.abs(y)) > LONGEST_AIM) {
    return { id: 'aim-out-of-range', values: { max: LONGEST_AIM } };
  }
  if (strength >= 1 && strength <= FULL_STRENGTH) return undefined;
  return { id: 'strength-out-of-range', values: { max: FULL_STRENGTH } };
}

/** The shift of the opening after a shot. If there is one, that very shot pots nothing from it. */
function shiftAfter({ setup, shift: last }: State, shot: Shot, rng: Rng): number {
  for (let draws = 1; ; draws++) {
    const shift = drawShift(setup.shift, last, rng);
    const again = new Roll(setup, opening(TABLES[setup.table], shift), shot).finish();
    if (draws === MOST_DRAWS || judge(again).outcome !== 'grown') return shift;
  }
}

const integer = v.pipe(v.number(), v.integer());

export const rules: Game<Rex> = {
  id: 'rex',
  version: 1,
  setup: v.pipe(
    v.strictObject({
      table: choice(['classic', 'pub']),
      players: whole(1, MOST_PLAYERS),
      target: choice<number>([300, 500, 1000]),
      shift: whole(0, 40),
      friction: whole(30, 300),
      pull: whole(100, 2000),
      topSpeed: whole(100, 1000),
      ballBounce: whole(50, 100),
      cushionBounce: whole(50, 100),
      trick: v.optional(
        v.strictObject({
          points: whole(10, 1000),
          balls: v.pipe(
            v.array(v.strictObject({ x: integer, y: integer })),
            v.minLength(2),
            v.maxLength(5),
          ),
        }),
      ),
      course: placeSchema,
    }),
    rule<Setup>(({ trick, players, table }) =>
      trick && (players > 1 || !isClear(TABLES[table], trick.balls))
        ? new Problem('bad-value', { name: 'trick' })
        : undefined,
    ),
  ),
  action: v.strictObject({ x: integer, y: integer, strength: integer }),
  seats: ({ players }) => players,

  start(setup, rng) {
    const shift = drawShift(setup.shift, Infinity, rng);
    return {
      setup,
      position: setup.trick
        ? placed(TABLES[setup.table], setup.trick.balls)
        : opening(TABLES[setup.table], shift),
      shift,
      scores: range(setup.players).map(() => 0),
      series: 0,
      onTurn: 0,
      shots: 0,
      bestSeries: range(setup.players).map(() => 0),
      winner: null,
      events: [],
    };
  },

  status: ({ winner, onTurn, scores }) =>
    winner === null
      ? { toAct: [onTurn] }
      : { result: { ending: 'target', winners: [winner], scores } },

  act(state, seat, shot, rng) {
    const fault = faultOf(shot);
    if (fault) return fault;
    const { setup, scores, bestSeries, position: from } = state;
    const table = TABLES[setup.table];
    const { balls, time: seconds, toppled, knocks } = new Roll(setup, from, shot).finish();
    const verdict = judge({ toppled, knocks });
    const before = { score: scores[seat]!, series: state.series };
    const { score, series } = setup.trick
      ? { score: verdict.points < setup.trick.points ? 0 : verdict.points, series: 0 }
      : stakeAfter(before, verdict);

    scores[seat] = score;
    bestSeries[seat] = Math.max(bestSeries[seat]!, score - before.score);
    state.series = series;
    state.shots++;
    announce(state.events, { kind: 'shot', seat, shot, from, before, seconds, ...verdict }, 2);

    if (score >= targetOf(setup)) {
      state.winner = seat;
      state.position = { balls, struck: from.struck };
      return undefined;
    }
    if (setup.trick) return undefined;
    if (verdict.outcome !== 'grown') state.onTurn = (seat + 1) % setup.players;
    const startsAfresh = toppled || balls.every((ball) => !ball);
    if (startsAfresh) state.shift = shiftAfter(state, shot, rng);
    state.position = startsAfresh ? opening(table, state.shift) : respot(table, balls);
    return undefined;
  },

  legal: () =>
    SAMPLE_AIMS.flatMap((aim) => SAMPLE_STRENGTHS.map((strength) => ({ ...aim, strength }))),

  view: (state) => state,
};
