import * as v from 'valibot';
import { Checkpoints } from './checkpoints.ts';
import type { Game, GameTypes, Refusal, Result, Seat, Viewer } from './game.ts';
import type { Rng } from './random.ts';
import { checked } from './schema.ts';
import { seeded } from './seed.ts';

export const MAX_PLAYING_MS = 24 * 60 * 60 * 1000;

/** One input. `at` is the playing time in whole milliseconds, from which the ticks follow. */
export type Entry<Action = unknown> = readonly [at: number, seat: Seat, action: Action];

/** All that changes during a match, apart from the log itself. */
interface Moment<State> {
  readonly state: State;
  readonly rng: Rng;
  /** How many entries have been played. */
  played: number;
  time: number;
  lastTickAt: number;
  nextTickAt: number;
}

/** A match is its setup, its seed and its log of inputs. It alone owns the generator and log. */
export class Match<K extends GameTypes = GameTypes> {
  readonly game: Game<K>;
  readonly setup: K['setup'];
  readonly seed: string;
  #log: Entry<K['action']>[] = [];
  #now: Moment<K['state']>;
  readonly #checkpoints = new Checkpoints<Moment<K['state']>>();

  /** Throws a Problem if the setup does not fit the game. */
  constructor(game: Game<K>, setup: unknown, seed: string) {
    this.game = game;
    this.setup = checked(game.setup, setup);
    this.seed = seed;
    this.#now = this.#opening();
  }

  get log(): readonly Entry<K['action']>[] {
    return this.#log;
  }

  /** For tests, and for the one computer player that admits to cheating. Others get a view. */
  get state(): K['state'] {
    return this.#now.state;
  }

  get seats(): number {
    return this.game.seats(this.setup);
  }

  get time(): number {
    return this.#now.time;
  }

  /** Playing time since the first input. */
  get elapsed(): number {
    return this.time - (this.#log[0]?.[0] ?? this.time);
  }

  get lastTickAt(): number {
    return this.#now.lastTickAt;
  }

  /** Infinity while the clock rests, and in a game without one. */
  get nextTickAt(): number {
    return this.#now.nextTickAt;
  }

  get toAct(): readonly Seat[] {
    const status = this.game.status(this.state);
    return 'toAct' in status ? status.toAct : [];
  }

  get result(): Result | undefined {
    const status = this.game.status(this.state);
    return 'result' in status ? status.result : undefined;
  }

  view(viewer: Viewer): K['view'] {
    return this.game.view(this.state, viewer);
  }

  /** The actions that are open to a seat. There are none when it is not to act. */
  legal(seat: Seat): K['action'][] {
    return this.toAct.includes(seat) ? this.game.legal(this.view(seat), seat, this.setup) : [];
  }

  /** Takes an action at the present time, or says why not. The action may be anything at all. */
  act(seat: Seat, action: unknown): Refusal | undefined {
    const refusal = this.#play(seat, action);
    if (!refusal) this.#checkpoints.forgetAfter(this.#now.played - 1, this.time);
    return refusal;
  }

  /** Lets time pass, with every tick that falls due. Time stops when the match ends. */
  advanceTo(time: number): void {
    const now = this.#now;
    const until = Math.min(Math.floor(time), MAX_PLAYING_MS);
    while (now.nextTickAt <= until) {
      now.lastTickAt = now.nextTickAt;
      now.time = Math.ceil(now.lastTickAt);
      this.game.clock?.tick(now.state, now.rng);
      now.nextTickAt += this.#period(now.state);
    }
    if (until > now.time && !this.result) now.time = until;
  }

  /** Takes back all but the first `count` entries. Time that has been spent stays spent. */
  undoTo(count: number): void {
    this.travel(this.#log, count, this.time);
  }

  /**
   * Moves, backward or forward, to the moment `time` after `count` entries of a script, which is
   * this match's log or goes on from it. Stops at an entry that is refused, and returns why.
   */
  travel(script: readonly Entry[], count: number, time: number): Refusal | undefined {
    const nearest = this.#checkpoints.latest(count, time);
    const isPast = this.#now.played > count || this.time > time;
    if (isPast || (nearest && (nearest.played > this.#now.played || nearest.time > this.time))) {
      this.#now = nearest ? structuredClone(nearest) : this.#opening();
      this.#log = script.slice(0, this.#now.played);
    }
    while (this.#now.played < count) {
      const [at, seat, action] = script[this.#now.played]!;
      this.#wander(at);
      const refusal = this.#play(seat, action);
      if (refusal) return refusal;
      this.#checkpoints.pass(this.#now);
    }
    this.#wander(time);
    return undefined;
  }

  /** Advances tick by tick, leaving checkpoints on the way. */
  #wander(time: number): void {
    while (this.nextTickAt <= Math.min(Math.floor(time), MAX_PLAYING_MS)) {
      this.advanceTo(Math.ceil(this.nextTickAt));
      this.#checkpoints.pass(this.#now);
    }
    this.advanceTo(time);
  }

  #play(seat: Seat, action: unknown): Refusal | undefined {
    const now = this.#now;
    const status = this.game.status(now.state);
    if ('result' in status) return { id: 'game-over' };
    if (!status.toAct.includes(seat)) return { id: 'out-of-turn' };
    const parsed = v.safeParse(this.game.action, action);
    if (!parsed.success) return { id: 'malformed-action' };
    const refusal = this.game.act(now.state, seat, parsed.output, now.rng);
    if (refusal) return refusal;

    now.played = this.#log.push([now.time, seat, parsed.output]);
    const period = this.#period(now.state);
    if (period === Infinity || now.nextTickAt === Infinity) {
      now.lastTickAt = now.time;
      now.nextTickAt = now.time + period;
    }
    return undefined;
  }

  #opening(): Moment<K['state']> {
    const rng = seeded(this.seed);
    const state = this.game.start(this.setup, rng);
    return { state, rng, played: 0, time: 0, lastTickAt: 0, nextTickAt: this.#period(state) };
  }

  #period(state: K['state']): number {
    const { clock } = this.game;
    return clock && 'toAct' in this.game.status(state) ? clock.periodMs(state) : Infinity;
  }
}
