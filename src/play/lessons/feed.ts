import { batch, signal } from '@preact/signals-core';
import type { Message } from '../../engine/message.ts';
import type { Frame } from './lesson.ts';
import { MAX_TRACE_MS, type StartTrace, type TraceJob } from './long-trace.ts';
import type { Playhead } from './playhead.ts';
import { MAX_FRAMES } from './tracing.ts';

/** A drag changes the position many times, and only the last is worth a worker. */
const SETTLE_MS = 120;
const GATHER_MS = 50;

/** Adds the frames of a long trace to a playhead as they come, until it ends or is stopped. */
export class Feed {
  /** Why the trace ended early. */
  readonly problem = signal<Message | undefined>(undefined);
  readonly #playhead: Playhead;
  readonly #timers: ReturnType<typeof setTimeout>[];
  readonly #gathering = setInterval(() => this.#deliver(), GATHER_MS);
  #arrived: Frame[] = [];
  #endThread: (() => void) | undefined;
  #isOver = false;

  constructor(playhead: Playhead, start: StartTrace, job: TraceJob) {
    this.#playhead = playhead;
    playhead.isGrowing.value = true;
    const begin = (): void => {
      this.#endThread = start(job, (news) => {
        if (this.#isOver) return;
        if (!('frame' in news)) this.end(news.problem);
        else if (this.#arrived.push(news.frame) + playhead.last + 1 >= MAX_FRAMES) this.stop();
      });
    };
    this.#timers = [setTimeout(begin, SETTLE_MS), setTimeout(() => this.stop(), MAX_TRACE_MS)];
  }

  /** Keeps the frames so far. The last of them says how far the work got. */
  stop(): void {
    this.end({ id: 'trace-stopped' });
  }

  end(problem?: Message): void {
    if (this.#isOver) return;
    this.#isOver = true;
    this.#endThread?.();
    for (const timer of this.#timers) clearTimeout(timer);
    clearInterval(this.#gathering);
    batch(() => {
      this.#deliver();
      this.problem.value = problem;
      this.#playhead.isGrowing.value = false;
      if (problem) this.#playhead.seek(Infinity);
    });
  }

  #deliver(): void {
    const { frames } = this.#playhead;
    if (this.#arrived.length > 0) frames.value = [...frames.value, ...this.#arrived];
    this.#arrived = [];
  }
}
