import { signal } from '@preact/signals-core';
import type { Progress } from '../engine/search.ts';
import type { ProgressListener } from './bot-worker.ts';

export type SearchKind = 'hint' | 'prepare' | 'review';

/** The long searches of one session, at most one for each errand. */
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

  /** Gives undefined if the errand is under way already, is cancelled, or fails. */
  async run<Answer>(
    kind: SearchKind,
    search: (listener: ProgressListener) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    if (this.#running.has(kind)) return undefined;
    const own: { progress?: Progress } = {};
    this.#running.set(kind, own);
    const isWanted = (): boolean => this.#running.get(kind) === own;
    try {
      const answer = await search((progress) => {
        own.progress = progress;
        this.#updateProgress();
        return isWanted();
      });
      return isWanted() ? answer : undefined;
    } catch {
      if (isWanted()) this.#onFailure();
      return undefined;
    } finally {
      if (isWanted()) this.cancel(kind);
    }
  }

  /** With no errand, cancels them all. */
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
