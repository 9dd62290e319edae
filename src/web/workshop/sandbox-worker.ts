import { type SandboxRequest, serve } from '../../play/workshop/sandbox/serve.ts';

const handle = serve((event) => postMessage(event));
addEventListener('message', ({ data }: MessageEvent<SandboxRequest>) => {
  handle(data).catch(reportError);
});
