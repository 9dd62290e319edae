import { type Message, Problem } from '../../engine/message.ts';
import type { Cache } from '../../engine/search.ts';
import { loadLesson } from '../games/lessons.ts';
import type { Frame } from './lesson.ts';

/** A long trace is stopped after this time. */
export const MAX_TRACE_MS = 60_000;

export interface TraceJob {
  readonly lesson: string;
  readonly step: number;
  readonly position: unknown;
}

/** What the worker sends: any number of frames, and then the end. */
export type TraceNews = { readonly frame: Frame } | { readonly problem: Message | undefined };

/** Runs `serveTrace` in a thread of its own. The function that it returns ends that thread. */
export type StartTrace = (job: TraceJob, listen: (news: TraceNews) => void) => () => void;

export async function serveTrace(
  { lesson, step, position }: TraceJob,
  post: (news: TraceNews) => void,
  cache: Cache,
): Promise<void> {
  const { steps } = await loadLesson(lesson);
  try {
    await steps[step]!.longTrace!(position, (frame) => post({ frame }), cache);
    post({ problem: undefined });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    post({ problem: { id: error.id, values: error.values } });
  }
}
