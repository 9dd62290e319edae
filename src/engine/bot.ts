import type { GameTypes, Seat } from './game.ts';
import type { Rng } from './random.ts';
import type { Replay } from './replay.ts';
import type { Review, SearchContext } from './search.ts';

export interface BotContext<K extends GameTypes> {
  readonly setup: K['setup'];
  readonly seat: Seat;
  /** The bot's own generator; it tells nothing of the match's. */
  readonly rng: Rng;
}

/**
 * A computer player. `join` returns the function that chooses an action, or undefined to let a
 * tick pass. It may keep notes between calls, but must be able to begin from any view, since a
 * resumed match seats it anew.
 */
export interface FairBot<K extends GameTypes = GameTypes> {
  readonly cheats?: false;
  join(context: BotContext<K>): Chooser<[view: K['view']], K['action']>;
}

/** The one kind of player that is handed the state. */
export interface CheatingBot<K extends GameTypes = GameTypes> {
  readonly cheats: true;
  join(context: BotContext<K>): Chooser<[view: K['view'], state: K['state']], K['action']>;
}

// The type of a method, so that a catalogue can hold the bots of different games side by side.
type Chooser<Sight extends unknown[], Action> = {
  choose(...sight: Sight): Action | undefined;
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
