import type { Refusal, Seat } from '../../engine/game.ts';
import type { Match } from '../../engine/match.ts';
import { MAX_LEAD_MS } from '../../engine/online.ts';
import type { Move, MovesMessage } from '../../engine/protocol.ts';

/** A seat counts as lagging when another is within this much of having to wait for it. */
const LAG_MARGIN_MS = 500;
/** In a match that waits for nobody, a device's clock may be this far behind the server's. */
const MAX_LAG_MS = 1000;
/** Such a match goes on this often if no device sends anything. */
const CATCH_UP_MS = 100;
/** At a table, every device's message would otherwise make an update for all the others. */
const TABLE_STEP_MS = 50;
const MAX_QUEUED_MOVES = 2000;

export type QueuedMove = Move & { readonly seat: Seat };

export interface ClockRules {
  readonly isRealTime: boolean;
  /** Whether moves come stamped with the devices' own times. */
  readonly isPredicted: boolean;
  /** Whether the match waits for a slow device. Otherwise the server's clock drags it along. */
  readonly waits: boolean;
}

/**
 * Decides when moves take effect and how far the match may advance. Without prediction it uses the
 * server's clock. With prediction it uses the clients' clocks, and follows the slowest.
 */
export class MatchClock {
  /** Counts how many times the clock has been started. */
  run = 0;
  isRunning = false;
  /** When the countdown ends, by `performance.now()`. */
  startsAt = Infinity;

  readonly #match: Match;
  readonly #rules: ClockRules;
  /** When game time was zero, and below it when the match last advanced. */
  #origin = 0;
  #advancedAt = 0;
  #queue: QueuedMove[] = [];
  /** For each seat, the game time before which it will make no more moves. */
  #clientTimes: number[] = [];

  constructor(match: Match, rules: ClockRules) {
    this.#match = match;
    this.#rules = rules;
  }

  /** When there will next be something to do, by `performance.now()`. */
  get wakeAt(): number {
    const { isPredicted, waits } = this.#rules;
    if (!this.isRunning) return this.startsAt;
    if (isPredicted) return waits ? Infinity : this.#advancedAt + CATCH_UP_MS;
    const due = Math.min(this.#match.nextTickAt, this.#queue[0]?.at ?? Infinity);
    return this.#origin + Math.ceil(due);
  }

  /** The seat whose device has fallen too far behind for the others to play on. */
  get laggard(): Seat | undefined {
    if (!this.isRunning || !this.#rules.isPredicted || !this.#rules.waits) return undefined;
    const slowest = Math.min(...this.#clientTimes);
    const isStuck = Math.max(...this.#clientTimes) - slowest > MAX_LEAD_MS - LAG_MARGIN_MS;
    return isStuck ? this.#clientTimes.indexOf(slowest) : undefined;
  }

  /** Whether the match has advanced so lately that what has come since can wait. */
  isResting(now: number): boolean {
    const isTable = this.#rules.isPredicted && this.#clientTimes.length > 2;
    return this.isRunning && isTable && now < this.#advancedAt + TABLE_STEP_MS;
  }

  /** The game time by the server's own clock, which no client can slow. */
  timeAt(now: number): number {
    const { isPredicted, waits } = this.#rules;
    const isOwn = this.isRunning && isPredicted && !waits;
    return Math.max(this.#match.time, isOwn ? Math.floor(now - this.#origin) : 0);
  }

  /** How far a seat's client is ahead of the match, which follows the slowest client. */
  leadOf(seat: Seat): number {
    return this.isRunning ? Math.max(0, this.#clientTimes[seat]! - this.#match.time) : 0;
  }

  /** Starts the clock after a countdown. Returns true at the moment when it starts. */
  go(now: number, countMs: number): boolean {
    if (this.isRunning) return false;
    if (this.startsAt === Infinity) this.startsAt = now + countMs;
    if (now < this.startsAt) return false;
    const { time, seats } = this.#match;
    this.run++;
    this.isRunning = true;
    this.startsAt = Infinity;
    this.#origin = now - time;
    this.#clientTimes = Array<number>(seats).fill(time);
    return true;
  }

  stop(): void {
    this.isRunning = false;
    this.startsAt = Infinity;
    // The moves of a game of turns still count when it goes on.
    if (this.#rules.isRealTime) this.#queue = [];
  }

  /** Queues those of a seat's moves that come after number `heard`, as received at `arrival`. */
  receive(seat: Seat, message: MovesMessage, heard: number, arrival: number): Refusal | undefined {
    const { isRealTime, isPredicted } = this.#rules;
    if (isRealTime && message.run !== this.run) return undefined;
    const until = isPredicted ? message.until : Math.floor(arrival - this.#origin);
    const isTooFarAhead = isPredicted && until > this.#match.time + MAX_LEAD_MS;
    const own = this.#queue.filter((move) => move.seat === seat);
    if (isTooFarAhead || own.length > MAX_QUEUED_MOVES) return { id: 'too-far-ahead' };

    let last = own.at(-1)?.n ?? heard;
    let clientTime = this.#clientTimes[seat] ?? 0;
    for (const { n, at, action } of message.moves) {
      if (n <= last) continue;
      last = n;
      clientTime = Math.max(clientTime, isPredicted ? Math.min(at, until) : until);
      this.#queue.push({ n, at: clientTime, action, seat });
    }
    this.#clientTimes[seat] = Math.max(clientTime, until);
    this.#queue.sort((one, other) => one.at - other.at);
    return undefined;
  }

  /** Plays the moves and the ticks that are due. `isAwaited` says which seats send their times. */
  advance(now: number, isAwaited: (seat: Seat) => boolean, play: (move: QueuedMove) => void): void {
    if (!this.isRunning) return;
    this.#advancedAt = now;
    const horizon = this.#horizon(now, isAwaited);
    while (this.#queue[0] && this.#queue[0].at <= horizon) {
      const move = this.#queue.shift()!;
      this.#match.advanceTo(move.at);
      play(move);
      // A turn may be slow to compute, so each one runs in a separate step of the room.
      if (!this.#rules.isRealTime) return;
    }
    this.#match.advanceTo(horizon);
  }

  #horizon(now: number, isAwaited: (seat: Seat) => boolean): number {
    const own = now - this.#origin;
    if (!this.#rules.isPredicted) return own;
    if (this.#rules.waits) return Math.min(...this.#clientTimes);
    const slowest = Math.min(own, ...this.#clientTimes.filter((_, seat) => isAwaited(seat)));
    return Math.max(slowest, own - MAX_LAG_MS);
  }
}
