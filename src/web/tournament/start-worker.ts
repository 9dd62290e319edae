import type { Reply, StartWorker } from '../../play/tournament/requests.ts';

export const startWorker: StartWorker = (request, listener) => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => listener(data));
  worker.addEventListener('error', () => listener({ kind: 'failed' }));
  worker.postMessage(request);
  return () => worker.terminate();
};
