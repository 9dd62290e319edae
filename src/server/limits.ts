import { COUNT_BEAT_MS } from '../engine/protocol.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

export const LIMITS = {
  /** The limits per address are high enough for a school class that shares one address. */
  roomsPerAddress: 300,
  roomsPerAddressMs: HOUR,
  callsPerSecond: 20,
  callBurstSeconds: 30,
  /** Checking a setup may take a while, so opening a room counts as this many calls. */
  callsPerOpening: 5,
  connectionsPerAddress: 200,
  messagesPerSecond: 60,
  orderBurstSeconds: 3,
  spectators: 50,
  /** The maximum number of rooms in one process's memory, and below it, in the store. */
  liveRooms: 5000,
  storedRooms: 100_000,
  moves: 100_000,
  /** The maximum size of one room's journal, including all its rematches. */
  journalBytes: 32 * 1024 * 1024,
  /** A room with no connections stays in memory for this long. */
  lingerMs: MINUTE,
  /** A room is deleted this long after the last thing that happened in it. */
  idleMs: 7 * 24 * HOUR,
  claimMs: 2 * MINUTE,
  /** A player who does not answer for this long pauses a real-time match. */
  silenceMs: 700,
  countMs: 3 * COUNT_BEAT_MS,
  /** A connection that has not finished joining by then is dropped. */
  handshakeMs: 10 * SECOND,
  storeMs: 5 * SECOND,
  /** A client with more than this many bytes waiting to be sent to it is disconnected. */
  backlogBytes: 4 * 1024 * 1024,
};

/** Allows a number of actions per second, with bursts of up to a few seconds' worth. */
export class RateLimit {
  readonly #perSecond: number;
  readonly #burstSeconds: number;
  #spent = 0;
  #updatedAt = performance.now();

  constructor(perSecond: number, burstSeconds: number) {
    this.#burstSeconds = burstSeconds;
    this.#perSecond = perSecond;
  }

  get isUntouched(): boolean {
    return performance.now() - this.#updatedAt > this.#burstSeconds * SECOND;
  }

  take(cost = 1): boolean {
    const now = performance.now();
    this.#spent = Math.max(0, this.#spent - ((now - this.#updatedAt) * this.#perSecond) / SECOND);
    this.#updatedAt = now;
    if (this.#spent + cost > this.#perSecond * this.#burstSeconds) return false;
    this.#spent += cost;
    return true;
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
