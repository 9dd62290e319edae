import type { LessonContext } from '../../play/lessons/lesson-screen.ts';
import type { TraceNews } from '../../play/lessons/long-trace.ts';
import { store } from '../device.ts';
import { loadInterpreter } from '../workshop/interpreters.ts';
import { startThread } from '../workshop/start-thread.ts';

export const lessonContext: LessonContext = {
  store,
  loadInterpreter,
  startThread,
  startTrace(job, listen) {
    const worker = new Worker(new URL('./trace-worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<TraceNews>) => listen(data));
    worker.addEventListener('error', () => listen({ problem: { id: 'load-failed' } }));
    worker.postMessage(job);
    return () => worker.terminate();
  },
};
