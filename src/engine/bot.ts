import type { GameTypes, Seat } from './game.ts';
import type { Rng } from './random.ts';
import type { Replay } from './replay.ts';
import type { Review, SearchContext } from './search.ts';

export interface BotContext<K extends GameTypes> {
  readonly setup: K['setup'];
  readonly seat: Seat;
  /** The bot's own random generator, which reveals nothing about the match's. */
  readonly rng: Rng;
}

/**
 * A computer player. `join` returns a function that chooses an action, or undefined to skip a tick.
 * It may keep state between calls, but must be able to start from any view, since `join` is called
 * again when a match is resumed.
 */
export interface FairBot<K extends GameTypes = GameTypes> {
  readonly cheats?: false;
  join(context: BotContext<K>): Chooser<[view: K['view']], K['action']>;
}

/** The only kind of bot that is given the full state, including hidden information. */
export interface CheatingBot<K extends GameTypes = GameTypes> {
  readonly cheats: true;
  join(context: BotContext<K>): Chooser<[view: K['view'], state: K['state']], K['action']>;
}

// A method type has bivariant parameters, so one catalogue can hold the bots of different games.
type Chooser<Args extends unknown[], Action> = {
  choose(...args: Args): Action | undefined;
}['choose'];

export type Bot<K extends GameTypes = GameTypes> = FairBot<K> | CheatingBot<K>;

/** A game's bots, hints and reviews. Both front ends run them in a worker. */
export interface BotModule<K extends GameTypes = GameTypes> {
  readonly bots: Readonly<Record<string, Bot<K>>>;
  hint?(
    view: K['view'],
    context: BotContext<K>,
    searchContext: SearchContext,
  ): K['hint'] | Promise<K['hint']>;
  /** Loads or builds a solver's tables in the background. Hints and bots must not wait for them. */
  prepare?(setup: K['setup'], searchContext: SearchContext): Promise<void>;
  /** Reviews a finished game for the person in one seat. */
  review?(replay: Replay, seat: Seat, searchContext: SearchContext): Promise<Review | undefined>;
}
