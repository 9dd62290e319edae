import { signal } from '@preact/signals-core';
import type { Progress } from '../engine/search.ts';
import type { ProgressListener } from './bot-worker.ts';

export type SearchKind = 'hint' | 'prepare' | 'review';

/** The long-running searches of one session. At most one of each kind runs at a time. */
export class Searches {
  readonly #running = new Map<SearchKind, { progress?: Progress }>();
  readonly #progress = signal<Progress | undefined>(undefined);
  readonly #onFailure: () => void;

  constructor(onFailure: () => void) {
    this.#onFailure = onFailure;
  }

  /** The progress of the latest search that has run long enough to report any. */
  get progress(): Progress | undefined {
    return this.#progress.value;
  }

  /** Resolves to undefined if a search of this kind is already running, or on cancel or failure. */
  async run<Answer>(
    kind: SearchKind,
    search: (listener: ProgressListener) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    if (this.#running.has(kind)) return undefined;
    const entry: { progress?: Progress } = {};
    this.#running.set(kind, entry);
    const isCurrent = (): boolean => this.#running.get(kind) === entry;
    try {
      const answer = await search((progress) => {
        entry.progress = progress;
        this.#updateProgress();
        return isCurrent();
      });
      return isCurrent() ? answer : undefined;
    } catch {
      if (isCurrent()) this.#onFailure();
      return undefined;
    } finally {
      if (isCurrent()) this.cancel(kind);
    }
  }

  /** Cancels all searches if no kind is given. */
  cancel(kind?: SearchKind): void {
    if (kind) this.#running.delete(kind);
    else this.#running.clear();
    this.#updateProgress();
  }

  #updateProgress(): void {
    this.#progress.value = [...this.#running.values()].findLast(
      ({ progress }) => progress,
    )?.progress;
  }
}
