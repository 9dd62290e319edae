// A game says in its `arena.ts` how bots play it. Only competitions and the workshop load that file.
import type { GameTypes, Seat } from './game.ts';
import type { Answer } from './player.ts';

/** The figure by which a game between bots is measured. */
export interface Scale {
  /** The message `unit-<unit>` names it. */
  readonly unit: string;
  readonly better: 'less' | 'more';
  /** The score for a forfeit. No game scores worse. */
  readonly worst: number;
}

/** A match as one seat sees it. */
export interface SeatView<K extends GameTypes> {
  readonly view: K['view'];
  readonly seat: Seat;
  readonly setup: K['setup'];
}

/** What the tournament screen does differently for a game, since someone is waiting for it. */
export interface TournamentRules<K extends GameTypes> {
  /** The number of rounds that is offered first. By default it is the fewest. */
  readonly rounds?: number;
  /** The game's own bot that plays just as `random` does, and is offered in its place. */
  readonly random?: string;
  /** The bots that think for long, and so take part only if the player chooses them. */
  readonly slow?: readonly string[];
  /** A lower cap, for a setup that a good bot would play for minutes. */
  cap?(setup: K['setup']): number | undefined;
}

/** How games between bots are set up, stopped and scored. */
export interface ArenaRules<K extends GameTypes = GameTypes> {
  /** Built-in bots, from `random` up to the strongest. */
  readonly ladder: readonly string[];
  /** Fits a setup to a number of bots. A game for one has no need of it. */
  seat?(setup: K['setup'], bots: number): K['setup'];
  /** Varies the setup from one deal to the next, in a game that the seed does not vary. */
  deal?(setup: K['setup'], deal: number): K['setup'];
  /** A game is called a draw after this many actions and ticks together. */
  cap(setup: K['setup']): number;
  /** Whether a game is getting nowhere, and is called a draw before the cap. */
  isStalled?(view: K['view']): boolean;
  scale(setup: K['setup']): Scale;
  score(end: SeatView<K>, elapsedMs: number): number;
  /** Further figures, whose means the JSON output gives under these names. */
  extras?(end: SeatView<K>): Readonly<Record<string, number>>;
  readonly tournament?: TournamentRules<K>;
}

/** How a game appears to a bot that speaks the protocol. */
export interface ProtocolRules<K extends GameTypes = GameTypes> {
  /** Plain JSON that a beginner can read. */
  view(turn: SeatView<K>): object;
  /** By default, the list that the rules give. */
  legal?(turn: SeatView<K>): unknown[];
  /** Answers for the bot on a turn when it has nothing to decide. */
  automatic?(turn: SeatView<K>): Answer | undefined;
  /**
   * The actions that carry out what a bot has asked for, one for each turn. `turn.view` is always
   * the latest view. It may throw a Problem to refuse the request.
   */
  interpret?(action: unknown, turn: SeatView<K>): Iterator<unknown>;
}

export const MORE_POINTS: Scale = { unit: 'points', better: 'more', worst: 0 };
