import { proxy, type Remote, wrap } from 'comlink';
import type { Runtime } from '../../play/workshop/workshop-screen.ts';
import { loadInterpreter } from './interpreters.ts';
import type { RefereeJobs } from './referee-worker.ts';
import { startThread } from './start-thread.ts';

/** Each job has a worker of its own. Terminating that also ends the sandbox that it has started. */
function inWorker(
  stop: AbortSignal,
  work: (jobs: Remote<RefereeJobs>) => Promise<void>,
): Promise<void> {
  const worker = new Worker(new URL('./referee-worker.ts', import.meta.url), { type: 'module' });
  stop.addEventListener('abort', () => worker.terminate());
  return new Promise<void>((resolve, reject) => {
    worker.addEventListener('error', reject);
    work(wrap<RefereeJobs>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
}

function untilStopped<News>(stop: AbortSignal, report: (news: News) => void): typeof report {
  return proxy((news: News) => {
    if (!stop.aborted) report(news);
  });
}

export const runtime: Runtime = {
  loadInterpreter,
  startThread,
  referee: {
    playGame: (job, report, stop) =>
      inWorker(stop, (jobs) => jobs.playGame(job, untilStopped(stop, report))),
    climb: (job, report, stop) =>
      inWorker(stop, (jobs) => jobs.climb(job, untilStopped(stop, report))),
    playRungs: (terms, report, stop) =>
      inWorker(stop, (jobs) => jobs.playRungs(terms, untilStopped(stop, report))),
  },
};
