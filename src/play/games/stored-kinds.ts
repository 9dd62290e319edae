import * as v from 'valibot';
import { mergeRunHistories, parseRunHistory } from './caves/high-scores.ts';

/** Loads the parser for each game-specific kind of stored data. Parsers throw on bad data. */
export const STORED_KINDS: Readonly<Record<string, () => Promise<(data: unknown) => unknown>>> = {
  async deck() {
    const { ownDeckSchema } = await import('../../games/pairs/deck.ts');
    return (data) => v.parse(ownDeckSchema, data);
  },
  'cave-draft': async () => (await import('../../games/caves/editor/draft.ts')).parseDraft,
  'cave-set': async () => (await import('./caves/saved-set.ts')).checkSavedSet,
  'cave-runs': async () => parseRunHistory,
  'cave-trash': async () => (await import('./caves/trash.ts')).parseDeleted,
};

/** How to combine a local and an imported item with the same key, for game-specific kinds that allow it. */
export const GAME_MERGERS = { 'cave-runs': mergeRunHistories };
