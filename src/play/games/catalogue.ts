import * as v from 'valibot';
import type { Choice } from '../choice.ts';
import type { Shelf } from '../shelf.ts';

/** For games that are played level by level: the level after one that has been won, if any. */
export const NEXT_LEVELS: Readonly<
  Record<string, (shelf: Shelf, setup: object) => Promise<Choice | undefined>>
> = {
  async caves(shelf, setup) {
    return (await import('./caves/progress.ts')).caveAfter(shelf, setup);
  },
};

/** Loads the parser of each kind of stored thing that belongs to one game. A parser throws at junk. */
export const STORED_KINDS: Readonly<Record<string, () => Promise<(data: unknown) => unknown>>> = {
  async deck() {
    const { ownDeckSchema } = await import('../../games/pairs/deck.ts');
    return (data) => v.parse(ownDeckSchema, data);
  },
  'cave-draft': async () => (await import('../../games/caves/editor/draft.ts')).parseDraft,
  'cave-set': async () => (await import('./caves/kept-set.ts')).checkKeptSet,
  'cave-trash': async () => (await import('./caves/trash.ts')).parseDeleted,
};
