import { proxy } from 'comlink';
import type { BotClient } from './bot-worker.ts';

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
