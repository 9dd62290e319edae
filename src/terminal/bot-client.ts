import { Worker } from 'node:worker_threads';
import { botClientFor } from '../play/bot-client.ts';
import type { BotClient } from '../play/bot-worker.ts';
import { remoteBots } from '../play/remote-bots.ts';
import { endpointOf } from './endpoint.ts';

let remote: BotClient | undefined;

/** The bots run in a worker thread, which starts on the first request. */
export const botClient: BotClient = botClientFor((request) => {
  remote ??= remoteBots(endpointOf(new Worker(new URL('worker.js', import.meta.url))));
  return request(remote);
});
