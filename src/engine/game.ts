import type { Message } from './message.ts';
import type { Rng } from './random.ts';
import type { Schema } from './schema.ts';

/** A player's place at the table, counted from 0. */
export type Seat = number;
export type Viewer = Seat | 'spectator';

/** Why an action was not taken. A refusal changes nothing, the generator included. */
export type Refusal = Message;

export interface Result {
  /** How the game ended, in a word of its own: `solved`, `wall`, `stuck`. */
  readonly ending: string;
  /** Empty after a draw, or a solo game that was not won. */
  readonly winners: readonly Seat[];
  readonly scores: readonly number[];
}

export type Status = { readonly toAct: readonly Seat[] } | { readonly result: Result };

/** Something that happened, for animation and sound. `n` counts from 1 through the match. */
export interface GameEvent {
  readonly n: number;
  readonly kind: string;
}

/** The types that make up one game, bundled so that generic code takes one parameter. */
export interface GameTypes {
  setup: object;
  state: unknown;
  action: unknown;
  view: { readonly events: readonly GameEvent[] };
  /** What a player is pointing at or aiming with; it is no part of the match. */
  cursor: unknown;
  /** A player's own settings for the game; the rules never see them. */
  prefs: object;
  hint: unknown;
}

/** The rules. They are deterministic, and know nothing of screens, clocks or networks. */
export interface Game<K extends GameTypes = GameTypes> {
  readonly id: string;
  /** Of the rules; a replay names the version that it was played under. */
  readonly version: number;
  readonly setup: Schema<K['setup']>;
  readonly action: Schema<K['action']>;
  seats(setup: K['setup']): number;
  /** The state is plain data, which `act` and `tick` change in place. */
  start(setup: K['setup'], rng: Rng): K['state'];
  status(state: K['state']): Status;
  /** Called only with a well-formed action, for a seat that is to act. */
  act(state: K['state'], seat: Seat, action: K['action'], rng: Rng): Refusal | undefined;
  /** All that a viewer may know. It may lend parts of the state, valid until the next change. */
  view(state: K['state'], viewer: Viewer): K['view'];
  /**
   * Actions that `act` would accept now, from a seat that is to act. Where they are too many to
   * list, as the aims of Rex are, this is a sample.
   */
  legal(view: K['view'], seat: Seat, setup: K['setup']): K['action'][];
  readonly clock?: {
    /** The time until the next tick, or Infinity while the clock waits for an action. */
    periodMs(state: K['state']): number;
    tick(state: K['state'], rng: Rng): void;
  };
}

/** A game's own events, numbered. */
export type Events<E> = (E & GameEvent)[];

type Unnumbered<E> = E extends unknown ? Omit<E, 'n'> : never;

/** Numbers an event and adds it to a list that keeps the latest `keep`. */
export function announce<E extends GameEvent>(events: E[], event: Unnumbered<E>, keep = 16): void {
  // A spread is several times slower here, which an arena of millions of moves notices.
  const numbered: object = Object.assign({}, event, { n: (events.at(-1)?.n ?? 0) + 1 });
  if (events.push(numbered as E) > keep) events.shift();
}
