import * as v from 'valibot';
import { announce, type Game, type GameTypes } from '../../engine/game.ts';
import { rule, type Schema, whole } from '../../engine/schema.ts';
import { type Run, runSchema } from './arcade.ts';
import {
  type Cave,
  faultOf,
  LEVELS,
  MAX_NAME_LENGTH,
  MAX_QUOTA,
  MAX_SECONDS,
  MAX_SIDE,
} from './cave.ts';
import { community } from './community/engine.ts';
import type { Cursor } from './controls.ts';
import { FIRE, GIVE_UP, type Move, MOVES, WAIT } from './moves.ts';
import { begin, type Play, step } from './play.ts';
import type { World } from './world.ts';

/** How long the miner takes to leave by the exit. */
export const EXIT_MS = 600;
/** Taps that come faster than steps wait their turn, up to this many. */
export const MOST_QUEUED = 4;
/** A lost cave runs on for this many steps, so that the blast is seen. */
const LINGER_STEPS = 6;

export interface Setup {
  readonly cave: Cave;
  /** The set that the cave is from and its place there, from 1. Only the campaign has no `set`. */
  readonly set?: string | undefined;
  readonly number?: number | undefined;
  /** The difficulty at which a community cave was built. */
  readonly level?: number | undefined;
  readonly run?: Run | undefined;
}

export interface State {
  readonly play: Play;
  readonly queue: Move[];
  started: boolean;
  lingered: number;
}

export interface View extends Readonly<World> {
  readonly started: boolean;
  /** How many moves wait for their step. */
  readonly queued: number;
}

export interface CavesGame extends GameTypes {
  setup: Setup;
  state: State;
  action: Move;
  view: View;
  cursor: Cursor;
}

const name = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));
const edge = whole(0, MAX_SIDE - 1);

export const caveSchema: Schema<Cave> = v.strictObject({
  name,
  width: whole(1, MAX_SIDE),
  height: whole(1, MAX_SIDE),
  cells: v.pipe(v.string(), v.maxLength(MAX_SIDE * MAX_SIDE)),
  quota: whole(-MAX_QUOTA, MAX_QUOTA),
  seconds: whole(0, MAX_SECONDS),
  window: v.optional(v.strictTuple([edge, edge, edge, edge])),
  physics: v.optional(v.lazy(() => community().schema)),
  marked: v.optional(v.pipe(v.array(whole(0, MAX_QUOTA)), v.maxLength(MAX_QUOTA))),
  colours: v.optional(v.pipe(v.array(whole(0, 0xffffff)), v.maxLength(7))),
});

export const rules: Game<CavesGame> = {
  id: 'caves',
  version: 1,
  setup: v.strictObject({
    cave: v.pipe(caveSchema, rule(faultOf)),
    set: v.optional(name),
    number: v.optional(whole(1, 1_000_000)),
    level: v.optional(whole(1, LEVELS)),
    run: v.optional(runSchema),
  }),
  action: v.picklist(MOVES),
  seats: () => 1,
  start: ({ cave }) => ({ play: begin(cave), queue: [], started: false, lingered: 0 }),

  status({ play: { fate, score }, lingered }) {
    if (!fate || (fate !== 'exit' && lingered < LINGER_STEPS)) return { toAct: [0] };
    return { result: { ending: fate, winners: fate === 'exit' ? [0] : [], scores: [score] } };
  },

  act(state, _seat, move) {
    const { play, queue } = state;
    if (play.fate) return { id: 'game-over' };
    if (move === GIVE_UP) queue.length = 0;
    if (queue.length === MOST_QUEUED) return { id: 'too-many-moves' };
    queue.push(move);
    if (!state.started) announce(play.events, { kind: 'start', cell: play.player.cell });
    state.started = true;
    return undefined;
  },

  // Giving up is left out, so that a bot that picks at random plays on. Any reach does for `FIRE`.
  legal: ({ fate, queued }) =>
    fate || queued === MOST_QUEUED ? [] : MOVES.filter((move) => move !== GIVE_UP && move !== FIRE),

  view({ play, queue, started }) {
    const { width, height, cells, motion, was, player, steps, stepMs, blastStages } = play;
    const { diamonds, quota, exitOpen, score, secondsLeft, magic, gear, fate, events } = play;
    return {
      width,
      height,
      cells,
      motion,
      was,
      player,
      steps,
      stepMs,
      blastStages,
      diamonds,
      quota,
      exitOpen,
      score,
      secondsLeft,
      magic,
      ...(gear && { gear }),
      fate,
      events,
      started,
      queued: queue.length,
    };
  },

  clock: {
    periodMs: ({ started, play }) => (started ? play.stepMs : Infinity),
    tick(state) {
      if (state.play.fate) state.lingered++;
      step(state.play, state.queue.shift() ?? WAIT);
    },
  },
};
