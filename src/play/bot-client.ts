import { proxy } from 'comlink';
import type { Definition } from '../engine/definition.ts';
import type { Player, Seating } from '../engine/player.ts';
import type { BotClient } from './bot-worker.ts';

/** Seats a built-in bot that runs in the worker. */
export function workerPlayer(client: BotClient, { rules, bots }: Definition, id: string): Player {
  let seating: Seating;
  return {
    cheats: bots?.cheats?.includes(id),
    start: (given) => void (seating = given),
    turn: async (view, state) => ({
      action: await client.choose(id, { ...seating, game: rules.id, view }, state),
    }),
  };
}

/**
 * A client for a `BotWorker` in another thread. `call` runs one request on the Comlink proxy of
 * that worker, which it starts when it is first needed.
 */
export function botClientFor(
  call: <Answer>(request: (worker: BotClient) => Promise<Answer>) => Promise<Answer>,
): BotClient {
  return {
    choose: (...request) => call((worker) => worker.choose(...request)),
    hint: (request, listener) => call((worker) => worker.hint(request, proxy(listener))),
    prepare: (request, listener) => call((worker) => worker.prepare(request, proxy(listener))),
    review: (replay, seat, listener) =>
      call((worker) => worker.review(replay, seat, proxy(listener))),
  };
}
