// A game says in its `room.ts` how a room of many people plays it.
import type { Scale, SeatView } from './arena.ts';
import type { GameTypes, Seat } from './game.ts';

/** Everyone plays the same seed alone. */
export interface RaceRules<K extends GameTypes> {
  /** The presets that are offered. The first is the default. */
  readonly presets: readonly string[];
  /** Turns a setup into one for a single player. Throws a Problem if it cannot be raced. */
  solo?(setup: K['setup']): K['setup'];
  scale(setup: K['setup']): Omit<Scale, 'worst'>;
  /** The figure so far. `ms` is the time since the start, by the server's clock. */
  score(now: SeatView<K>, ms: number): number;
  /**
   * How far the player has got, from 0 to 1, where 1 means that the goal is reached. It is undefined
   * in a race without a goal, where the score alone counts.
   */
  progress?(now: SeatView<K>): number | undefined;
}

/** More than two play one match. */
export interface TableRules {
  /** The presets that are offered. The first is the default. */
  readonly presets: readonly string[];
  readonly mostSeats: number;
  /** Whether matches are short, so that the game goes to the first who wins several. */
  readonly isSeries: boolean;
}

export interface RoomRules<K extends GameTypes = GameTypes, Sketch extends object = object> {
  readonly race: RaceRules<K>;
  readonly table?: TableRules;
  /** The built-in bot that a host can add. It runs in the server's thread, so it must be quick. */
  readonly computer: string;
  /** Further bots that a host can choose instead. They think in a thread of their own. */
  readonly opponents?: readonly string[];
  /**
   * How well a seat stands against the others, where more is better. It orders the seats of a match
   * that has ended, and decides one that is stopped. The view is a spectator's.
   */
  merit?(view: K['view'], seat: Seat): number;
  /**
   * The little that a small live board needs, from a spectator's view. In a race everyone has the
   * same deal, so with `isRace` it must leave out whatever one player has found out about it.
   */
  sketch(view: K['view'], setup: K['setup'], isRace: boolean): Sketch;
}
