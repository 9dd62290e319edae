import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import { BotWorker } from '../play/bot-worker.ts';
import { folderCache } from './cache.ts';
import { endpointOf } from './endpoint.ts';

expose(new BotWorker(folderCache), endpointOf(parentPort!));
