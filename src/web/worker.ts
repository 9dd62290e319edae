import { expose } from 'comlink';
import { BotWorker } from '../play/bot-worker.ts';
import { read, write } from './cache.ts';

expose(new BotWorker({ read, write }));
