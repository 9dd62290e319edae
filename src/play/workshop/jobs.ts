// What the page and the referee's worker say to each other.
import type { GameResult } from '../../arena/competition.ts';
import type { ContestTerms } from '../../arena/contest.ts';
import type { Forfeit } from '../../arena/referee.ts';
import type { Result, Seat } from '../../engine/game.ts';
import type { Entry } from '../../engine/match.ts';
import type { Note } from '../../engine/replay.ts';
import type { Program } from './sandbox/interpreter.ts';

export const LADDER_GAMES = 100;
/** On the ladder, the player's own bot is this entrant. The built-in ones follow, weakest first. */
export const OWN = 0;
/** A game that is watched is stopped after so many of the bot's moves. */
export const MAX_MOVES = 50_000;

/** Which game is played. Without an opponent, the bot plays alone. */
export interface Fixture {
  readonly deal: number;
  readonly opponent: string | undefined;
}

/** The bot starts every other game of two. */
export function seatIn({ deal, opponent }: Fixture): Seat {
  return opponent === undefined ? 0 : deal % 2;
}

export interface GameJob extends Fixture {
  readonly terms: ContestTerms;
  readonly program: Program;
}

/** One call of the bot's `turn`. Its view is not kept, because the match can give it again. */
export interface Move extends Note {
  /** The start of the action's JSON. A move that failed has none. */
  readonly action: string | undefined;
  readonly log?: string | undefined;
}

export interface Failure extends Forfeit {
  /** The lines of the bot's code at which it failed, from the innermost call outwards. */
  readonly lines: readonly number[];
}

export interface GameEnd {
  readonly result: Result;
  /** The bot's score, unless the game was forfeited. */
  readonly score: number | undefined;
  readonly failure: Failure | undefined;
  /** What the bot's `end` printed. */
  readonly log: string;
}

/** What has happened since the last report. */
export interface GameReport {
  readonly entries: readonly Entry[];
  readonly moves: readonly Move[];
  readonly time: number;
  readonly end?: GameEnd | undefined;
}

export interface LadderJob {
  readonly terms: ContestTerms;
  readonly program: Program;
}

/** Runs jobs off the main thread. A job ends early, and never settles, when `stop` is aborted. */
export interface Referee {
  playGame(job: GameJob, report: (news: GameReport) => void, stop: AbortSignal): Promise<void>;
  climb(job: LadderJob, report: (result: GameResult) => void, stop: AbortSignal): Promise<void>;
  playRungs(
    terms: ContestTerms,
    report: (result: GameResult) => void,
    stop: AbortSignal,
  ): Promise<void>;
}
