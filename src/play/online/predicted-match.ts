import {
  announce,
  type GameEvent,
  type GameTypes,
  type Refusal,
  type Seat,
} from '../../engine/game.ts';
import { MAX_LEAD_MS, type OnlineRules, type Prediction } from '../../engine/online.ts';
import type { Update } from '../../engine/protocol.ts';
import { RemoteMatch } from './remote-match.ts';

/**
 * A `RemoteMatch` with client-side prediction of the player's own part of the state. At each update
 * it resets to the server's part and reapplies the pending moves, so the server stays
 * authoritative.
 */
export class PredictedMatch<K extends GameTypes = GameTypes> extends RemoteMatch<K> {
  readonly #prediction: Prediction<K>;
  readonly #seat: Seat;
  /** The predicted events and the server's other events, numbered in the order they are shown. */
  readonly #events: GameEvent[] = [];
  #part: unknown;
  #confirmedAt = 0;

  constructor({ codec, prediction }: OnlineRules<K>, setup: K['setup'], seat: Seat) {
    super({ codec }, setup, seat);
    this.#prediction = prediction!;
    this.#seat = seat;
  }

  override get horizon(): number {
    return this.result ? Infinity : this.#confirmedAt + MAX_LEAD_MS;
  }

  override view(): K['view'] {
    const view = this.#part ? this.#prediction.join(this.serverView, this.#part) : this.serverView;
    return { ...view, events: this.#events };
  }

  override applyUpdate(update: Update, isFresh: boolean): void {
    super.applyUpdate(update, isFresh);
    const { news, times } = update;
    for (const event of isFresh ? [] : update.events) {
      if (!this.#prediction.predicts(event, this.#seat)) announce(this.#events, event);
    }
    this.#part = news.part;
    this.#confirmedAt = times.time;
    this.lastTickAt = times.lastTickAt;
    this.nextTickAt = times.nextTickAt;
    if (!this.#part) return;
    for (const { at, action } of this.pending) {
      this.#tickTo(at);
      this.#prediction.act(this.#part, action);
    }
    this.#tickTo(this.time);
    this.#prediction.takeEvents(this.#part);
  }

  override advanceTo(time: number): void {
    if (!this.#part) return;
    super.advanceTo(time);
    this.#tickTo(this.time);
    this.#collectEvents();
    const autoAction = this.#prediction.autoAction(this.#part);
    if (autoAction !== undefined) this.act(autoAction);
  }

  override act(action: unknown): Refusal | undefined {
    const refusal = this.#prediction.act(this.#part, action);
    // The player has already lost, and is only waiting for the server to confirm it.
    if (refusal) return refusal.id === 'game-over' ? undefined : refusal;
    this.#collectEvents();
    return super.act(action);
  }

  #tickTo(time: number): void {
    while (this.nextTickAt <= time) {
      this.#prediction.tick(this.#part);
      this.lastTickAt = this.nextTickAt;
      this.nextTickAt += this.#prediction.periodMs;
    }
  }

  #collectEvents(): void {
    for (const event of this.#prediction.takeEvents(this.#part)) announce(this.#events, event);
  }
}
