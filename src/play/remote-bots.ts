import { type Endpoint, proxy, wrap } from 'comlink';
import type { BotClient } from './bot-worker.ts';

/** A client for the `BotWorker` that listens at an endpoint. */
export function remoteBots(endpoint: Endpoint): BotClient {
  const worker = wrap<BotClient>(endpoint);
  return {
    choose: (...request) => worker.choose(...request),
    hint: (request, listener) => worker.hint(request, proxy(listener)),
    prepare: (request, listener) => worker.prepare(request, proxy(listener)),
    review: (replay, seat, listener) => worker.review(replay, seat, proxy(listener)),
  };
}
