import type { Bot, BotContext } from '../engine/bot.ts';
import { lookUp } from '../engine/definition.ts';
import type { GameTypes, Seat } from '../engine/game.ts';
import { Problem } from '../engine/message.ts';
import { seeded } from '../engine/random.ts';
import type { Replay } from '../engine/replay.ts';
import {
  type Cache,
  NO_CACHE,
  type Progress,
  type Review,
  type SearchContext,
} from '../engine/search.ts';
import { loadBots } from '../games/load-bots.ts';

const REPORT_EVERY_MS = 80;

export interface BotRequest {
  readonly game: string;
  readonly setup: object;
  readonly seat: Seat;
  /** Seeds the thinker's own generator. A bot keeps its notes for as long as this stays. */
  readonly seed: string;
  readonly view: GameTypes['view'];
}

/** Hears how a search is going, and answers whether it is still wanted. */
export type ProgressListener = (progress: Progress) => boolean | Promise<boolean>;

/** Whatever does the thinking: a `BotWorker`, here or in a worker. */
export interface BotClient {
  choose(bot: string, request: BotRequest, state?: unknown): Promise<unknown>;
  hint(request: BotRequest, listener: ProgressListener): Promise<unknown>;
  prepare(request: BotRequest, listener: ProgressListener): Promise<void>;
  review(replay: Replay, seat: Seat, listener: ProgressListener): Promise<Review | undefined>;
}

export class BotWorker implements BotClient {
  readonly #cache: Cache;
  readonly #seated = new Map<Seat, { name: string; choose: ReturnType<Bot['join']> }>();

  constructor(cache = NO_CACHE) {
    this.#cache = cache;
  }

  async choose(id: string, request: BotRequest, state?: unknown): Promise<unknown> {
    const { game, seat, seed, view } = request;
    const name = `${game}/${id}/${seed}`;
    let seated = this.#seated.get(seat);
    if (seated?.name !== name) {
      const { bots } = await loadBots(game);
      const bot = lookUp(bots, id);
      if (!bot) throw new Problem('unknown-bot', { bot: id, bots: Object.keys(bots).join(', ') });
      seated = { name, choose: bot.join(contextOf(request)) };
      this.#seated.set(seat, seated);
    }
    return seated.choose(view, state);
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

function contextOf({ setup, seat, seed }: BotRequest): BotContext<GameTypes> {
  return { setup, seat, rng: seeded(seed) };
}
