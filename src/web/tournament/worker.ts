import { serve } from '../../play/tournament/play.ts';
import type { Request } from '../../play/tournament/requests.ts';

// A rejected promise does not reach the page as the worker's error, but a reported one does.
addEventListener('message', ({ data }: MessageEvent<Request>) => {
  serve(data, (reply) => postMessage(reply)).catch(reportError);
});
