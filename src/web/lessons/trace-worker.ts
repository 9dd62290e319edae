import { serveTrace, type TraceJob } from '../../play/lessons/long-trace.ts';
import { read, write } from '../cache.ts';

addEventListener('message', ({ data }: MessageEvent<TraceJob>) => {
  serveTrace(data, (news) => postMessage(news), { read, write }).catch(reportError);
});
