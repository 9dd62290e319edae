import { type Draft, parseDraft } from '../../../games/caves/editor/draft.ts';
import { freshSeed } from '../../choice.ts';
import type { Store } from '../../store.ts';
import { StoredCollection } from '../../stored-collection.ts';

export interface SavedDraft {
  readonly name: string;
  readonly draft: Draft & { readonly id: string };
  readonly savedAt: number;
}

/**
 * The drafts on a device. Each save uses a new name and deletes the old one, so two tabs that edit
 * the same draft end up with a copy each, and neither overwrites the other.
 */
export class Drafts {
  readonly #collection: StoredCollection<Draft>;

  constructor(store: Store) {
    this.#collection = new StoredCollection(store, 'cave-draft', parseDraft);
  }

  /** Lists the names, newest first. */
  async names(): Promise<string[]> {
    return (await this.#collection.names()).sort().reverse();
  }

  async read(name: string): Promise<SavedDraft | undefined> {
    const draft = await this.#collection.read(name);
    return (
      draft && {
        name,
        draft: { ...draft, id: draft.id ?? name },
        savedAt: Number.parseInt(name) || 0,
      }
    );
  }

  /** Lists the drafts, newest first. */
  async list(): Promise<SavedDraft[]> {
    const all = await Promise.all((await this.names()).map((name) => this.read(name)));
    return all.filter((saved) => saved !== undefined);
  }

  /** Returns immediately. `written` resolves when the store has finished writing. */
  save(draft: Draft, replaced?: string): SavedDraft & { readonly written: Promise<void> } {
    const savedAt = Date.now();
    const name = `${savedAt}-${freshSeed()}`;
    const withId = { ...draft, id: draft.id ?? name };
    return { name, draft: withId, savedAt, written: this.#collection.keep(name, withId, replaced) };
  }

  remove(name: string): Promise<void> {
    return this.#collection.remove(name);
  }
}
