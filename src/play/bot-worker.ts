import type { Bot, BotContext } from '../engine/bot.ts';
import type { GameTypes, Seat } from '../engine/game.ts';
import type { Replay } from '../engine/replay.ts';
import {
  type Cache,
  NO_CACHE,
  type Progress,
  type Review,
  type SearchContext,
} from '../engine/search.ts';
import { loadBot, loadBots } from '../games/load-bots.ts';

const REPORT_EVERY_MS = 80;

export interface BotRequest extends BotContext<GameTypes> {
  readonly game: string;
  readonly view: GameTypes['view'];
}

/** Receives a search's progress. It returns false to cancel the search. */
export type ProgressListener = (progress: Progress) => boolean | Promise<boolean>;

/** The interface to a `BotWorker`, which may run in this thread or in another. */
export interface BotClient {
  choose(bot: string, request: BotRequest, state?: unknown): Promise<unknown>;
  hint(request: BotRequest, listener: ProgressListener): Promise<unknown>;
  prepare(request: BotRequest, listener: ProgressListener): Promise<void>;
  review(replay: Replay, seat: Seat, listener: ProgressListener): Promise<Review | undefined>;
}

export class BotWorker implements BotClient {
  readonly #cache: Cache;
  readonly #botsBySeat = new Map<Seat, { name: string; choose: ReturnType<Bot['join']> }>();

  constructor(cache = NO_CACHE) {
    this.#cache = cache;
  }

  async choose(id: string, request: BotRequest, state?: unknown): Promise<unknown> {
    const { game, seat, rng, view } = request;
    // A bot keeps its state until its seat is given another generator.
    const name = `${game}/${id}/${rng.key.join()}`;
    let instance = this.#botsBySeat.get(seat);
    if (instance?.name !== name) {
      const bot = await loadBot(game, id);
      instance = { name, choose: bot.join(contextOf(request)) };
      this.#botsBySeat.set(seat, instance);
    }
    return instance.choose(view, state);
  }

  async hint(request: BotRequest, listener: ProgressListener): Promise<unknown> {
    const botModule = await loadBots(request.game);
    return botModule.hint?.(request.view, contextOf(request), this.#searchContext(listener));
  }

  async prepare({ game, setup }: BotRequest, listener: ProgressListener): Promise<void> {
    await (await loadBots(game)).prepare?.(setup, this.#searchContext(listener));
  }

  async review(
    replay: Replay,
    seat: Seat,
    listener: ProgressListener,
  ): Promise<Review | undefined> {
    return (await loadBots(replay.game)).review?.(replay, seat, this.#searchContext(listener));
  }

  #searchContext(listener: ProgressListener): SearchContext {
    let reportedAt = performance.now();
    return {
      cache: this.#cache,
      async report(progress) {
        if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
        if (!(await listener(progress))) throw new Error('The search was cancelled');
        reportedAt = performance.now();
      },
    };
  }
}

function contextOf({ setup, seat, rng }: BotRequest): BotContext<GameTypes> {
  return { setup, seat, rng };
}
