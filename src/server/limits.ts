import { RateLimiterMemory } from 'rate-limiter-flexible';
import { COUNT_BEAT_MS } from '../engine/protocol.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

export const LIMITS = {
  /** The limits per address are high enough for a school that shares one address. */
  roomsPerAddress: 300,
  roomsPerAddressMs: HOUR,
  connectionsPerAddress: 1000,
  /** The requests to open, find and join rooms from one address, and below it from one client. */
  callsPerSecond: 200,
  callsPerSecondOfClient: 3,
  callWindowSeconds: 10,
  /** Checking a setup may take a while, so opening a room counts as this many calls. */
  callsPerOpening: 5,
  /** The wrong codes that are taken from one address, and below it from one client. */
  guesses: 200,
  guessesOfClient: 10,
  guessWindowSeconds: 5 * 60,
  messagesPerSecond: 60,
  messageWindowSeconds: 3,
  /** Asking for a replay or for a new game counts as this many messages. */
  costlyMessage: 10,
  /** The most players that a room remembers, including those who have left. */
  everJoined: 1000,
  spectators: 50,
  /** Most computers think in the server's own thread. */
  computers: 7,
  /** The maximum number of rooms in one process's memory, and below it, in the store. */
  liveRooms: 5000,
  storedRooms: 100_000,
  moves: 100_000,
  /** The maximum size of one game's journal. */
  journalBytes: 128 * 1024 * 1024,
  /** A room with no connections stays in memory for this long. */
  lingerMs: MINUTE,
  /** A room is deleted this long after the last thing that happened in it. */
  idleMs: 7 * 24 * HOUR,
  claimMs: 2 * MINUTE,
  /** In a room with a host, nobody waits for a player who has been gone for this long. */
  absentMs: 20 * SECOND,
  /** After a restart, such a room waits this long for all its players. */
  recoverMs: 10 * SECOND,
  /** How long the boards of a finished round stay in sight, and below it the standings. */
  finalBoardMs: 3 * SECOND,
  breakMs: 5 * SECOND,
  /** How long a computer takes for a turn. */
  computerMs: 900,
  /** A friend who does not answer for this long pauses a real-time match. */
  silenceMs: 700,
  countMs: 3 * COUNT_BEAT_MS,
  /** A connection that has not finished joining by then is dropped. */
  handshakeMs: 10 * SECOND,
  storeMs: 5 * SECOND,
  /** A client with more than this many bytes waiting to be sent to it is disconnected. */
  backlogBytes: 4 * 1024 * 1024,
};

/** Counts what each key does within a window of time. */
export class RateLimit {
  readonly #windowSeconds: number;
  readonly #limiter: RateLimiterMemory;

  constructor(windowSeconds: number) {
    this.#windowSeconds = windowSeconds;
    this.#limiter = new RateLimiterMemory({ duration: windowSeconds, points: 1 });
  }

  /** Returns the key's count in this window. */
  async add(key: string, cost = 1): Promise<number> {
    return (await this.#limiter.penalty(key, cost)).consumedPoints;
  }

  /** Returns whether the key is within a rate, averaged over the window. */
  async take(key: string, perSecond: number, cost: number): Promise<boolean> {
    return (await this.add(key, cost)) <= perSecond * this.#windowSeconds;
  }
}

/** Rejects with `timeoutError()` unless the work is done in time. */
export async function withTimeout<T>(
  ms: number,
  work: Promise<T>,
  timeoutError: () => Error,
): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(timeoutError()), ms);
  });
  try {
    return await Promise.race([work, deadline]);
  } finally {
    clearTimeout(timer);
  }
}
