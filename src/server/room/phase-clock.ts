import type { RoomRecord } from './room-record.ts';

/** How often the clock is saved, and so the most that a crash can add to a round. */
const WRITE_EVERY_MS = 1000;

/** Measures how long a round or a break has lasted, without its pauses and countdowns. */
export class PhaseClock {
  readonly #room: RoomRecord;
  /** When it would have begun had there been no pause, or undefined while it stands still. */
  #origin: number | undefined;
  #runsFrom = 0;

  constructor(room: RoomRecord) {
    this.#room = room;
  }

  /** When it reaches `limitMs`, by `performance.now()`. It is Infinity while it stands still. */
  endsAt(limitMs: number): number {
    return (this.#origin ?? Infinity) + limitMs;
  }

  elapsed(now: number): number {
    if (this.#origin === undefined) return this.#room.elapsed;
    return Math.floor(Math.max(now, this.#runsFrom) - this.#origin);
  }

  /** Keeps it running. If it stood still, it starts after `delayMs`. */
  run(now: number, delayMs: number): void {
    if (this.#origin === undefined) {
      this.#runsFrom = now + delayMs;
      this.#origin = this.#runsFrom - this.#room.elapsed;
    }
    this.#save(now, WRITE_EVERY_MS);
  }

  stop(now: number): void {
    this.#save(now, 0);
    this.#origin = undefined;
  }

  #save(now: number, slackMs: number): void {
    const elapsed = this.elapsed(now);
    if (elapsed > this.#room.elapsed + slackMs) this.#room.record({ kind: 'clock', elapsed });
  }
}
