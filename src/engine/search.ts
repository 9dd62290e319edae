import type { Message } from './message.ts';
import type { Replay } from './replay.ts';

export interface Progress extends Message {
  /** How much is done, from 0 to 1, where that can be known. */
  readonly share?: number;
}

/** For tables that take long to build. It never fails: what it cannot keep or find is missing. */
export interface Cache {
  read(name: string): Promise<Uint8Array | undefined>;
  write(name: string, bytes: Uint8Array): Promise<void>;
}

/** What a long search has of its surroundings. */
export interface SearchContext {
  readonly cache: Cache;
  /**
   * To be awaited every few hundredths of a second. It lets other questions in, and throws once
   * the search has been cancelled.
   */
  report(progress: Progress): Promise<void>;
}

/** What a solver makes of a finished game. Each `label` is the id of a button's message. */
export interface Review {
  readonly findings: readonly Message[];
  /** The same deal, played better. */
  readonly better?: { readonly label: string; readonly replay: Replay };
  /** How many entries of the log to keep, to go back to where the game went wrong. */
  readonly turningPoint?: { readonly label: string; readonly entries: number };
  /** For the game's own screen to draw. */
  readonly detail?: unknown;
}

export const NO_CACHE: Cache = { read: async () => undefined, write: async () => {} };

/** For a search that nobody watches. */
export const SILENT_SEARCH: SearchContext = { cache: NO_CACHE, report: async () => {} };
