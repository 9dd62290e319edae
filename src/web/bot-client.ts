import { wrap } from 'comlink';
import { botClientFor } from '../play/bot-client.ts';
import type { BotClient } from '../play/bot-worker.ts';

let remote: BotClient | undefined;
const pendingFailures = new Set<(reason: Event) => void>();

function start(): BotClient {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  // A worker that fails to load never replies. Reject its requests; the next starts a new worker.
  worker.addEventListener('error', (event) => {
    remote = undefined;
    worker.terminate();
    for (const fail of pendingFailures) fail(event);
  });
  return wrap<BotClient>(worker);
}

/** The bots run in a worker, which starts on the first request. */
export const botClient: BotClient = botClientFor(
  (request) =>
    new Promise((resolve, reject) => {
      pendingFailures.add(reject);
      void request((remote ??= start()))
        .then(resolve, reject)
        .finally(() => pendingFailures.delete(reject));
    }),
);
