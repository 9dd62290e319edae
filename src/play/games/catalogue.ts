import type { GameChoice } from '../choice.ts';
import type { Store } from '../store.ts';

/** For games played level by level, finds the level after one that has been won, if any. */
export const NEXT_LEVELS: Readonly<
  Record<string, (store: Store, setup: object) => Promise<GameChoice | undefined>>
> = {
  async caves(store, setup) {
    return (await import('./caves/progress.ts')).nextLevel(store, setup);
  },
};
