import type { Definition } from '../../engine/definition.ts';
import type { Match } from '../../engine/match.ts';

/** The time limit for each turn. It starts when the last move's animation ends. */
export class TurnClock {
  /** In `performance.now()` time. */
  endsAt = Infinity;
  readonly #definition: Definition;
  readonly #seconds: number;
  #toAct = '';
  #latestEvent = 0;

  constructor(definition: Definition, seconds: number) {
    this.#definition = definition;
    this.#seconds = seconds;
  }

  /**
   * The clock starts only if it `mayStart`, and then keeps running. A move that neither passes the
   * turn nor is animated, such as placing a mark, does not reset it.
   */
  follow(match: Match, now: number, mayStart: boolean): void {
    if (this.#seconds === 0 || (this.endsAt === Infinity && !mayStart)) return;
    const view = match.view('spectator');
    const latestEvent = view.events.at(-1)?.n ?? 0;
    const animationMs =
      latestEvent === this.#latestEvent ? 0 : (this.#definition.display.animationMs?.(view) ?? 0);
    const toAct = match.toAct.join();
    if (toAct !== this.#toAct || animationMs > 0)
      this.endsAt = now + animationMs + this.#seconds * 1000;
    this.#toAct = toAct;
    this.#latestEvent = latestEvent;
  }

  stop(): void {
    this.endsAt = Infinity;
    this.#toAct = '';
  }
}
