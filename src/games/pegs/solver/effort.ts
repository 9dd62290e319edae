import type { Message } from '../../../engine/message.ts';
import type { SearchContext } from '../../../engine/search.ts';

/** A search that pauses now and then, so that it can be watched and cancelled. */
export type Search<Answer> = Generator<void, Answer>;

/**
 * What a search may spend, counted in jumps tried. It is no clock, so that a slow device gives
 * the same answers as a quick one.
 */
export class Effort {
  spent = 0;
  readonly #limit: number;
  readonly #whole: Effort | undefined;

  constructor(limit: number, whole?: Effort) {
    this.#limit = limit;
    this.#whole = whole;
  }

  get left(): number {
    return this.#limit - this.spent;
  }

  get shareSpent(): number {
    return Math.min(1, this.spent / this.#limit);
  }

  spend(work: number): void {
    this.spent += work;
    this.#whole?.spend(work);
  }

  /** A share of what is left. What it does not spend stays here. */
  part(share: number): Effort {
    return new Effort(this.left * share, this);
  }
}

export function runAtOnce<Answer>(search: Search<Answer>): Answer {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}

export async function runWatched<Answer>(
  search: Search<Answer>,
  effort: Effort,
  searchContext: SearchContext,
  doing: Message,
): Promise<Answer> {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
    await searchContext.report({ ...doing, share: effort.shareSpent });
  }
}
