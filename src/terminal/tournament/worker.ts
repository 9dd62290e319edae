import { parentPort, workerData } from 'node:worker_threads';
import { serve } from '../../play/tournament/play.ts';
import type { Request } from '../../play/tournament/requests.ts';

await serve(workerData as Request, (reply) => parentPort!.postMessage(reply, []));
