import type { StartThread } from '../../play/workshop/sandbox/sandbox.ts';
import type { SandboxEvent } from '../../play/workshop/sandbox/serve.ts';

export const startThread: StartThread = (listen, fail) => {
  const worker = new Worker(new URL('./sandbox-worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }: MessageEvent<SandboxEvent>) => listen(data));
  worker.addEventListener('error', fail);
  return { post: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
};
