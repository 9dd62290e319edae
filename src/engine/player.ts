import type { GameTypes, Result, Seat } from './game.ts';
import type { Rng } from './random.ts';

/** What a player is told when it takes a seat. */
export interface Seating<K extends GameTypes = GameTypes> {
  readonly setup: K['setup'];
  readonly seat: Seat;
  /** The player's own random generator, which reveals nothing about the match's. */
  readonly rng: Rng;
}

/** What a bot adds to a move for whoever watches. */
export interface Remarks {
  readonly say?: string | undefined;
  /** A number to show on each of some cells. */
  readonly marks?: Readonly<Record<string, number>> | undefined;
}

export interface Answer extends Remarks {
  /** Undefined lets a tick pass. */
  readonly action?: unknown;
}

/**
 * Whatever is shown a view and answers with an action, at once or later: a built-in bot, a bot in
 * a worker or a sandbox, or a program on a pipe. It plays one game after another.
 */
export interface Player<K extends GameTypes = GameTypes> {
  /** Only a player that admits to cheating is given the state. */
  readonly cheats?: boolean | undefined;
  /** How many times it has had to decide in this game, where that differs from its actions. */
  readonly moves?: number;
  start(seating: Seating<K>): void;
  /** The view is lent, and must not be changed. A player that cannot answer throws a Problem. */
  turn(view: K['view'], state?: K['state']): Answer | Promise<Answer>;
  end?(result: Result): void;
}
