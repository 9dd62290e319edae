import { botClientFor } from '../play/bot-client.ts';
import type { BotClient } from '../play/bot-worker.ts';

let remote: Promise<BotClient> | undefined;
const pendingFailures = new Set<(reason: unknown) => void>();

function start(): Promise<BotClient> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  // A worker that fails to load never replies. Reject its requests; the next starts a new worker.
  const giveUp = (reason: unknown): void => {
    remote = undefined;
    worker.terminate();
    for (const fail of pendingFailures) fail(reason);
  };
  worker.addEventListener('error', giveUp);
  const client = import('../play/remote-bots.ts').then(({ remoteBots }) => remoteBots(worker));
  client.catch(giveUp);
  return client;
}

/** The bots run in a worker, which starts on the first request. */
export const botClient: BotClient = botClientFor(
  (request) =>
    new Promise((resolve, reject) => {
      pendingFailures.add(reject);
      void (remote ??= start())
        .then(request)
        .then(resolve, reject)
        .finally(() => pendingFailures.delete(reject));
    }),
);
