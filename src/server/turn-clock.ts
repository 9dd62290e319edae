import type { RoomMatch } from './room-match.ts';

/** The time limit for each turn. It starts when the last move's animation ends. */
export class TurnClock {
  /** In `performance.now()` time. */
  endsAt = Infinity;
  #toAct = '';
  #latestEvent = 0;

  /**
   * The clock starts only when both players are present, and keeps running if one leaves. A move
   * that neither passes the turn nor is animated, such as placing a mark, does not reset it.
   */
  follow({ definition, match, terms }: RoomMatch, now: number, areBothHere: boolean): void {
    if (terms.turnSeconds === 0 || (this.endsAt === Infinity && !areBothHere)) return;
    const view = match.view('spectator');
    const latestEvent = view.events.at(-1)?.n ?? 0;
    const animationMs =
      latestEvent === this.#latestEvent ? 0 : (definition.display.animationMs?.(view) ?? 0);
    const toAct = match.toAct.join();
    if (toAct !== this.#toAct || animationMs > 0)
      this.endsAt = now + animationMs + terms.turnSeconds * 1000;
    this.#toAct = toAct;
    this.#latestEvent = latestEvent;
  }

  stop(): void {
    this.endsAt = Infinity;
    this.#toAct = '';
  }
}
