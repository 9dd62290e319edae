import type { Refusal, Seat } from '../engine/game.ts';
import { MAX_LEAD_MS } from '../engine/online.ts';
import type { ClientMessage, Move } from '../engine/protocol.ts';
import { LIMITS } from './limits.ts';
import type { RoomMatch } from './room-match.ts';

/** A seat lags when the other is this close to having to wait for it. */
const LAG_MARGIN_MS = 500;
const MOST_WAITING = 2000;

/**
 * When moves take effect, and how far the match may go. Without foresight both go by the server's
 * clock. With it they go by the devices' clocks, and the match follows the slower of the two.
 */
export class Pace {
  /** Counts the times that the clock has been set going. */
  run = 0;
  isRunning = false;

  readonly #roomMatch: RoomMatch;
  /** When the count ends, and when playing time was zero, both by `performance.now()`. */
  #startsAt = Infinity;
  #origin = 0;
  #waiting: (Move & { readonly seat: Seat })[] = [];
  /** For each seat, the playing time before which it will make no more moves. */
  #reached = [0, 0];

  constructor(roomMatch: RoomMatch) {
    this.#roomMatch = roomMatch;
  }

  get startsAt(): number {
    return this.#startsAt;
  }

  /** When there will next be something to do, by `performance.now()`. */
  get wakeAt(): number {
    if (!this.isRunning || this.#roomMatch.online.prediction) return this.#startsAt;
    const due = Math.min(this.#roomMatch.match.nextTickAt, this.#waiting[0]?.at ?? Infinity);
    return this.#origin + Math.ceil(due);
  }

  /** The seat whose device has fallen too far behind for the other to play on. */
  get laggard(): Seat | undefined {
    if (!this.isRunning || !this.#roomMatch.online.prediction) return undefined;
    const least = Math.min(...this.#reached);
    const isStuck = Math.max(...this.#reached) - least > MAX_LEAD_MS - LAG_MARGIN_MS;
    return isStuck ? this.#reached.indexOf(least) : undefined;
  }

  /** How far a seat's device has got beyond the match, which follows the slower one. */
  leadOf(seat: Seat): number {
    return this.isRunning ? Math.max(0, this.#reached[seat]! - this.#roomMatch.match.time) : 0;
  }

  /** Sets the clock going, after a count in a real-time game. */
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
    this.#reached = [match.time, match.time];
    if (online.opening !== undefined && match.log.length === 0)
      this.#roomMatch.act(0, online.opening);
  }

  stop(): void {
    this.isRunning = false;
    this.#startsAt = Infinity;
    this.#waiting = [];
  }

  /** Takes a seat's moves, which count as having come at `arrival`. */
  receive(
    seat: Seat,
    order: ClientMessage & { kind: 'moves' },
    arrival: number,
  ): Refusal | undefined {
    const { match, online, heard, definition } = this.#roomMatch;
    if (definition.realTime && order.run !== this.run) return undefined;
    const until = online.prediction ? order.until : Math.floor(arrival - this.#origin);
    const isAbsurd = online.prediction && until > match.time + MAX_LEAD_MS;
    if (isAbsurd || this.#waiting.length > MOST_WAITING) return { id: 'too-far-ahead' };

    let last = this.#waiting.findLast((move) => move.seat === seat)?.n ?? heard[seat]!;
    let reached = this.#reached[seat]!;
    for (const { n, at, action } of order.moves) {
      if (n <= last) continue;
      last = n;
      reached = Math.max(reached, online.prediction ? Math.min(at, until) : until);
      this.#waiting.push({ n, at: reached, action, seat });
    }
    this.#reached[seat] = Math.max(reached, until);
    this.#waiting.sort((one, other) => one.at - other.at);
    return undefined;
  }

  /** Plays the moves and the ticks that are due. */
  play(now: number, refuse: (seat: Seat, refusal: Refusal) => void): void {
    if (!this.isRunning) return;
    const roomMatch = this.#roomMatch;
    const horizon = roomMatch.online.prediction ? Math.min(...this.#reached) : now - this.#origin;
    while (this.#waiting[0] && this.#waiting[0].at <= horizon) {
      const { n, at, action, seat } = this.#waiting.shift()!;
      roomMatch.match.advanceTo(at);
      roomMatch.heard[seat] = n;
      if (roomMatch.result) continue;
      const refusal = roomMatch.act(seat, action);
      if (refusal) refuse(seat, refusal);
      // A turn may be slow to work out, so each has a step of its own.
      if (!roomMatch.definition.realTime) return;
    }
    roomMatch.match.advanceTo(horizon);
  }
}
