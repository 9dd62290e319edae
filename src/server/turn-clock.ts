import type { RoomMatch } from './room-match.ts';

/** The time for each turn. It begins once the last move has been shown. */
export class TurnClock {
  /** By `performance.now()`. */
  endsAt = Infinity;
  #toAct = '';
  #latestEvent = 0;

  /**
   * It starts only with both players there, and then runs on if one leaves. A move that neither
   * passes the turn nor shows anything, such as a mark, gains no time.
   */
  follow({ definition, match, terms }: RoomMatch, now: number, areBothHere: boolean): void {
    if (terms.turnSeconds === 0 || (this.endsAt === Infinity && !areBothHere)) return;
    const view = match.view('spectator');
    const latestEvent = view.events.at(-1)?.n ?? 0;
    const showMs =
      latestEvent === this.#latestEvent ? 0 : (definition.display.animationMs?.(view) ?? 0);
    const toAct = match.toAct.join();
    if (toAct !== this.#toAct || showMs > 0) this.endsAt = now + showMs + terms.turnSeconds * 1000;
    this.#toAct = toAct;
    this.#latestEvent = latestEvent;
  }

  stop(): void {
    this.endsAt = Infinity;
    this.#toAct = '';
  }
}
