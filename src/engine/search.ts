import type { Message } from './message.ts';
import type { Replay } from './replay.ts';

export interface Progress extends Message {
  /** How much is done, from 0 to 1, where that can be known. */
  readonly share?: number;
}

/** Stores tables that are slow to build. It never throws: any failure is just a cache miss. */
export interface Cache {
  read(name: string): Promise<Uint8Array | undefined>;
  write(name: string, bytes: Uint8Array): Promise<void>;
}

/** What a long search is given: a cache, and a way to report progress. */
export interface SearchContext {
  readonly cache: Cache;
  /**
   * A search should await this every few tens of milliseconds. It lets other requests run, and
   * throws once the search has been cancelled.
   */
  report(progress: Progress): Promise<void>;
}

/** A solver's analysis of a finished game. Each `label` is the message id for a button. */
export interface Review {
  readonly findings: readonly Message[];
  /** The same deal, played better. */
  readonly better?: { readonly label: string; readonly replay: Replay };
  /** How many entries of the log to keep, to go back to where the game went wrong. */
  readonly turningPoint?: { readonly label: string; readonly entries: number };
  /** Extra data for the game's own screen to draw. */
  readonly detail?: unknown;
}

export const NO_CACHE: Cache = { read: async () => undefined, write: async () => {} };
