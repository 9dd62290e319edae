import { signal } from '@preact/signals-core';
import { COUNT_BEAT_MS } from '../../engine/protocol.ts';

/** The start of a match, the end of a turn, the right to claim a win, and the end of a round. */
type Name = 'start' | 'turn' | 'claim' | 'round';

const NONE: Readonly<Record<Name, number>> = {
  start: Infinity,
  turn: Infinity,
  claim: Infinity,
  round: Infinity,
};

/** The times that the server has announced. Whoever reads one is notified as it goes down by one. */
export class Countdowns {
  /** In `performance.now()` time. */
  readonly #deadlines = signal(NONE);
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Infinity where none is running. */
  leftMs(name: Name): number {
    return Math.max(0, this.#deadlines.value[name] - performance.now());
  }

  /** Each value is relative to now. */
  set(inMs: Partial<Record<Name, number>>): void {
    const now = performance.now();
    const deadlines = { ...this.#deadlines.peek() };
    for (const [name, ms] of Object.entries(inMs)) deadlines[name as Name] = now + ms;
    this.#deadlines.value = deadlines;
    const steps = Object.entries(deadlines).map(([name, at]) => {
      const stepMs = name === 'start' ? COUNT_BEAT_MS : 1000;
      return at > now && at < Infinity ? (at - now) % stepMs || stepMs : Infinity;
    });
    const wait = Math.min(...steps);
    clearTimeout(this.#timer);
    if (wait < Infinity) this.#timer = setTimeout(() => this.set({}), Math.ceil(wait));
  }

  clear(): void {
    this.set(NONE);
  }
}
