import * as v from 'valibot';
import { type Draft, parseDraft } from '../../../games/caves/editor/draft.ts';
import { readSet } from '../../../games/caves/files/set.ts';
import { freshSeed } from '../../choice.ts';
import type { Store } from '../../store.ts';
import { StoredCollection } from '../../stored-collection.ts';
import { checkSavedSet } from './saved-set.ts';

export const TRASH_DAYS = 30;
const TRASH_MS = TRASH_DAYS * 24 * 60 * 60 * 1000;

const title = v.string();
const schema = v.variant('kind', [
  v.object({ kind: v.literal('set'), title, set: v.pipe(v.unknown(), v.transform(checkSavedSet)) }),
  v.object({
    kind: v.literal('draft'),
    title,
    draft: v.pipe(v.unknown(), v.transform<unknown, Draft>(parseDraft)),
  }),
  v.object({
    kind: v.literal('cave'),
    title,
    /** The text of a set that holds only this cave. */
    text: v.pipe(
      v.string(),
      v.check((text) => readSet(text).caves.length === 1),
    ),
    draftId: v.string(),
    /** Its index in the draft. `place` is its index in the set that the draft was copied from. */
    index: v.pipe(v.number(), v.integer(), v.minValue(0)),
    place: v.number(),
  }),
]);

/** An imported set, a draft, or one cave of a draft. */
export type Deleted = v.InferOutput<typeof schema>;

export function parseDeleted(data: unknown): Deleted {
  return v.parse(schema, data);
}

export type Trashed = Deleted & { readonly name: string; readonly deletedAt: number };

/** Deleted items, which can be restored for `TRASH_DAYS` days. */
export class Trash {
  readonly #collection: StoredCollection<Deleted>;

  constructor(store: Store) {
    this.#collection = new StoredCollection(store, 'cave-trash', parseDeleted);
  }

  /** Call this before removing the original, so that a failure in between cannot lose it. */
  put(deleted: Deleted): Promise<void> {
    return this.#collection.keep(`${Date.now()}-${freshSeed()}`, deleted);
  }

  /** Lists the items, newest first, and permanently deletes those that have expired. */
  async list(): Promise<Trashed[]> {
    const items: Trashed[] = [];
    for (const name of (await this.#collection.names()).sort().reverse()) {
      const deletedAt = Number.parseInt(name) || 0;
      if (Date.now() - deletedAt > TRASH_MS) await this.#collection.remove(name);
      const deleted = await this.#collection.read(name);
      if (deleted) items.push({ ...deleted, name, deletedAt });
    }
    return items;
  }

  forget({ name }: Trashed): Promise<void> {
    return this.#collection.remove(name);
  }
}
