import { signal } from '@preact/signals-core';
import type { Seat } from '../engine/game.ts';
import type { Replay } from '../engine/replay.ts';
import type { Review } from '../engine/search.ts';
import type { BotClient, BotRequest } from './bot-worker.ts';
import { Searches } from './searches.ts';

/** The hints and the review of one session, which are worked out in the bots' worker. */
export class Advice {
  readonly searches: Searches;
  readonly #review = signal<Review | undefined>(undefined);
  readonly #bots: BotClient;
  #isPrepared = false;

  constructor(bots: BotClient, onFailure: () => void) {
    this.#bots = bots;
    this.searches = new Searches(onFailure);
  }

  get review(): Review | undefined {
    return this.#review.value;
  }

  async hint(request: BotRequest): Promise<unknown> {
    const hint = await this.searches.run('hint', (listener) => this.#bots.hint(request, listener));
    if (hint !== undefined) this.prepare(request);
    return hint;
  }

  /** Has the solver build its tables. This happens once, so it stays cancelled if the player cancels it. */
  prepare(request: BotRequest): void {
    if (this.#isPrepared) return;
    this.#isPrepared = true;
    void this.searches.run('prepare', (listener) => this.#bots.prepare(request, listener));
  }

  async requestReview(replay: Replay, seat: Seat): Promise<void> {
    const review = await this.searches.run('review', (listener) =>
      this.#bots.review(replay, seat, listener),
    );
    this.#review.value ??= review;
  }

  /** Clears the review and cancels any hint or review search, because the position has changed. */
  invalidate(): void {
    this.#review.value = undefined;
    this.searches.cancel('hint');
    this.searches.cancel('review');
  }
}
