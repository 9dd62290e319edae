// What the tournament screen and its worker say to each other. Only the worker loads a game's
// arena and bots, so that a first visit to the game fetches none of their code.
import type { GameChoice } from '../choice.ts';
import type { Results } from './results.ts';

/** The numbers of rounds that are offered. */
export const ROUNDS: readonly number[] = [10, 100, 500, 2000, 10_000];
/** The name of the setup last chosen under New game, where that is none of the presets. */
export const OWN = 'own';

/** What a round consists of: games alone, duels, or both. */
export type Format = 'solos' | 'duels' | 'both';

export interface OfferedSetup {
  readonly name: string;
  /** The preset that it is, or that it was made from. */
  readonly preset: string;
  readonly setup: object;
  /** The format for two bots or more. */
  readonly format: Format;
}

/** What a player can choose from. */
export interface Offer {
  readonly bots: readonly string[];
  /** Those of them that are not chosen at first. */
  readonly slow?: readonly string[] | undefined;
  readonly setups: readonly OfferedSetup[];
  /** The name of the setup, and the number of rounds, that are chosen at first. */
  readonly setup: string;
  readonly rounds: number;
}

export interface TournamentTerms {
  readonly game: string;
  readonly preset: string;
  readonly setup: object;
  readonly seed: string;
  readonly bots: readonly string[];
  readonly rounds: number;
}

export type Request =
  | { readonly kind: 'offer'; readonly game: string; readonly choice: GameChoice }
  | { readonly kind: 'play'; readonly terms: TournamentTerms };

export type Reply =
  | { readonly kind: 'offer'; readonly offer: Offer }
  | { readonly kind: 'results'; readonly results: Results }
  | { readonly kind: 'failed' };

/** Starts a worker for one request, and returns the function that ends it. */
export type StartWorker = (request: Request, listener: (reply: Reply) => void) => () => void;
