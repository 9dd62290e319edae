import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import { botClientFor } from '../play/bot-client.ts';
import type { BotClient } from '../play/bot-worker.ts';
import { endpointOf } from './endpoint.ts';

let remote: BotClient | undefined;

/** The bots run in a worker thread, which starts on the first request. */
export const botClient: BotClient = botClientFor((request) => {
  remote ??= wrap<BotClient>(endpointOf(new Worker(new URL('worker.js', import.meta.url))));
  return request(remote);
});
