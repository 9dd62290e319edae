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
    /** A set of this cave alone. */
    text: v.pipe(
      v.string(),
      v.check((text) => readSet(text).caves.length === 1),
    ),
    draftId: v.string(),
    /** Its place in the draft, and in the draft's origin. */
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

/** What has been deleted, kept for a while so that it can be brought back. */
export class Trash {
  readonly #library: StoredCollection<Deleted>;

  constructor(store: Store) {
    this.#library = new StoredCollection(store, 'cave-trash', parseDeleted);
  }

  /** Call it before the thing is removed from its place, so that it is never in neither. */
  put(deleted: Deleted): Promise<void> {
    return this.#library.keep(`${Date.now()}-${freshSeed()}`, deleted);
  }

  /** The latest first. What is past its time goes for good. */
  async list(): Promise<Trashed[]> {
    const items: Trashed[] = [];
    for (const name of (await this.#library.names()).sort().reverse()) {
      const deletedAt = Number.parseInt(name) || 0;
      if (Date.now() - deletedAt > TRASH_MS) await this.#library.remove(name);
      const deleted = await this.#library.read(name);
      if (deleted) items.push({ ...deleted, name, deletedAt });
    }
    return items;
  }

  forget({ name }: Trashed): Promise<void> {
    return this.#library.remove(name);
  }
}
