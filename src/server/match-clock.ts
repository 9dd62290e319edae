import type { Refusal, Seat } from '../engine/game.ts';
import { MAX_LEAD_MS } from '../engine/online.ts';
import type { ClientMessage, Move } from '../engine/protocol.ts';
import { LIMITS } from './limits.ts';
import type { RoomMatch } from './room-match.ts';

/** A seat counts as lagging when the other is within this much of having to wait for it. */
const LAG_MARGIN_MS = 500;
const MAX_QUEUED_MOVES = 2000;

/**
 * Decides when moves take effect and how far the match may advance. Without prediction it uses the
 * server's clock. With prediction it uses the clients' clocks, and follows the slower of the two.
 */
export class MatchClock {
  /** Counts how many times the clock has been started. */
  run = 0;
  isRunning = false;

  readonly #roomMatch: RoomMatch;
  /** When the countdown ends, and below it when game time was zero, in `performance.now()` time. */
  #startsAt = Infinity;
  #origin = 0;
  #queue: (Move & { readonly seat: Seat })[] = [];
  /** For each seat, the game time before which it will make no more moves. */
  #clientTimes = [0, 0];

  constructor(roomMatch: RoomMatch) {
    this.#roomMatch = roomMatch;
  }

  get startsAt(): number {
    return this.#startsAt;
  }

  /** When there will next be something to do, by `performance.now()`. */
  get wakeAt(): number {
    if (!this.isRunning || this.#roomMatch.online.prediction) return this.#startsAt;
    const due = Math.min(this.#roomMatch.match.nextTickAt, this.#queue[0]?.at ?? Infinity);
    return this.#origin + Math.ceil(due);
  }

  /** The seat whose device has fallen too far behind for the other to play on. */
  get laggard(): Seat | undefined {
    if (!this.isRunning || !this.#roomMatch.online.prediction) return undefined;
    const slowest = Math.min(...this.#clientTimes);
    const isStuck = Math.max(...this.#clientTimes) - slowest > MAX_LEAD_MS - LAG_MARGIN_MS;
    return isStuck ? this.#clientTimes.indexOf(slowest) : undefined;
  }

  /** How far a seat's client is ahead of the match, which follows the slower client. */
  leadOf(seat: Seat): number {
    return this.isRunning ? Math.max(0, this.#clientTimes[seat]! - this.#roomMatch.match.time) : 0;
  }

  /** Starts the clock, after a countdown in a real-time game. */
  go(now: number): void {
    if (this.isRunning) return;
    const { match, definition, online } = this.#roomMatch;
    if (this.#startsAt === Infinity)
      this.#startsAt = now + (definition.realTime ? LIMITS.countMs : 0);
    if (now < this.#startsAt) return;
    this.run++;
    this.isRunning = true;
    this.#startsAt = Infinity;
    this.#origin = now - match.time;
    this.#clientTimes = [match.time, match.time];
    if (online.opening !== undefined && match.log.length === 0)
      this.#roomMatch.act(0, online.opening);
  }

  stop(): void {
    this.isRunning = false;
    this.#startsAt = Infinity;
    this.#queue = [];
  }

  /** Queues a seat's moves, treating them as received at `arrival`. */
  receive(
    seat: Seat,
    message: ClientMessage & { kind: 'moves' },
    arrival: number,
  ): Refusal | undefined {
    const { match, online, heard, definition } = this.#roomMatch;
    if (definition.realTime && message.run !== this.run) return undefined;
    const until = online.prediction ? message.until : Math.floor(arrival - this.#origin);
    const isTooFarAhead = online.prediction && until > match.time + MAX_LEAD_MS;
    if (isTooFarAhead || this.#queue.length > MAX_QUEUED_MOVES) return { id: 'too-far-ahead' };

    let last = this.#queue.findLast((move) => move.seat === seat)?.n ?? heard[seat]!;
    let clientTime = this.#clientTimes[seat]!;
    for (const { n, at, action } of message.moves) {
      if (n <= last) continue;
      last = n;
      clientTime = Math.max(clientTime, online.prediction ? Math.min(at, until) : until);
      this.#queue.push({ n, at: clientTime, action, seat });
    }
    this.#clientTimes[seat] = Math.max(clientTime, until);
    this.#queue.sort((one, other) => one.at - other.at);
    return undefined;
  }

  /** Plays the moves and the ticks that are due. */
  play(now: number, refuse: (seat: Seat, refusal: Refusal) => void): void {
    if (!this.isRunning) return;
    const roomMatch = this.#roomMatch;
    const horizon = roomMatch.online.prediction
      ? Math.min(...this.#clientTimes)
      : now - this.#origin;
    while (this.#queue[0] && this.#queue[0].at <= horizon) {
      const { n, at, action, seat } = this.#queue.shift()!;
      roomMatch.match.advanceTo(at);
      roomMatch.heard[seat] = n;
      if (roomMatch.result) continue;
      const refusal = roomMatch.act(seat, action);
      if (refusal) refuse(seat, refusal);
      // A turn may be slow to compute, so each one runs in a separate step of the room.
      if (!roomMatch.definition.realTime) return;
    }
    roomMatch.match.advanceTo(horizon);
  }
}
