import { Problem } from '../../../engine/message.ts';
import { beginRun, type RunStep, stepAfter, type Try } from '../../../games/caves/arcade-steps.ts';
import type { PlayableSet } from '../../../games/caves/playable-set.ts';
import type { Setup } from '../../../games/caves/rules.ts';
import type { Store } from '../../store.ts';
import { StoredCollection } from '../../stored-collection.ts';
import { caveSeed } from './cave-seed.ts';
import { bestScores, parseRunHistory, type RunHistory } from './high-scores.ts';

/** A player's arcade runs through one set. */
export class Arcade {
  readonly #collection: StoredCollection<RunHistory>;
  readonly #playable: PlayableSet;

  constructor(store: Store, playable: PlayableSet) {
    this.#collection = new StoredCollection(store, 'cave-runs', parseRunHistory);
    this.#playable = playable;
  }

  async history(): Promise<RunHistory> {
    return (await this.#collection.read(this.#playable.name)) ?? { scores: [] };
  }

  /** The first cave of a new run. Throws a Problem if none can be played from there on. */
  begin(index: number, level: number): Setup {
    const { next } = beginRun(this.#playable, index, level, caveSeed(), Date.now());
    if (!next) throw new Problem('run-has-no-cave');
    return next;
  }

  /** Throws a Problem if the run's cave can no longer be played. */
  resume({ run, number, level = 1 }: NonNullable<RunHistory['current']>): Setup {
    if (!this.#playable.set.caves[number - 1]) throw new Problem('run-has-no-cave');
    return { ...this.#playable.setupOf(number - 1, level, caveSeed()), run };
  }

  /**
   * Stores how a try has ended, and returns the run's place among the high scores, from 1. The score
   * is entered after every try, so a run that is never finished counts too. A repeat changes nothing.
   */
  async finish(setup: Setup, ending: Try): Promise<RunStep & { place: number | undefined }> {
    const step = stepAfter(this.#playable, setup, ending, caveSeed());
    const { run, next } = step;
    const { startedAt, score, isAssisted } = run;
    const reached = { number: (next ?? setup).number!, level: (next ?? setup).level };
    const entries = isAssisted ? [] : [{ startedAt, score, ...reached }];
    const scores = bestScores(entries, (await this.history()).scores);
    await this.#collection.keep(this.#playable.name, {
      scores,
      current: next && { run, ...reached },
    });
    const place =
      1 + scores.findIndex((each) => each.startedAt === startedAt && each.score === score);
    return { ...step, place: place || undefined };
  }
}
