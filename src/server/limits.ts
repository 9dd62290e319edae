import { COUNT_BEAT_MS } from '../engine/protocol.ts';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

export const LIMITS = {
  /** The limits for an address leave room for a school's class, which shares one. */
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
  /** Rooms in the memory of one process, and rooms in the store. */
  liveRooms: 5000,
  storedRooms: 100_000,
  moves: 100_000,
  /** Of one room, with all its rematches. */
  journalBytes: 32 * 1024 * 1024,
  /** A room without guests stays in memory for this long. */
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
  /** A guest who lets this many bytes pile up unread is dropped. */
  backlogBytes: 4 * 1024 * 1024,
};

/** So many things a second, with some seconds' worth at once. */
export class RateLimit {
  readonly #perSecond: number;
  readonly #burstSeconds: number;
  #spent = 0;
  #at = performance.now();

  constructor(perSecond: number, burstSeconds: number) {
    this.#burstSeconds = burstSeconds;
    this.#perSecond = perSecond;
  }

  get isUntouched(): boolean {
    return performance.now() - this.#at > this.#burstSeconds * SECOND;
  }

  take(cost = 1): boolean {
    const now = performance.now();
    this.#spent = Math.max(0, this.#spent - ((now - this.#at) * this.#perSecond) / SECOND);
    this.#at = now;
    if (this.#spent + cost > this.#perSecond * this.#burstSeconds) return false;
    this.#spent += cost;
    return true;
  }
}

/** Rejects with `late` unless the work is done in time. */
export async function within<T>(ms: number, work: Promise<T>, late: () => Error): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const deadline = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(late()), ms);
  });
  try {
    return await Promise.race([work, deadline]);
  } finally {
    clearTimeout(timer);
  }
}
