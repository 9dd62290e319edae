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
 * The drafts on a device. Each save takes a new name and drops the last, so two tabs that edit one
 * draft end up with one each, and neither writes over the other's.
 */
export class Drafts {
  readonly #library: StoredCollection<Draft>;

  constructor(store: Store) {
    this.#library = new StoredCollection(store, 'cave-draft', parseDraft);
  }

  /** The latest first. */
  async names(): Promise<string[]> {
    return (await this.#library.names()).sort().reverse();
  }

  async read(name: string): Promise<SavedDraft | undefined> {
    const draft = await this.#library.read(name);
    return (
      draft && {
        name,
        draft: { ...draft, id: draft.id ?? name },
        savedAt: Number.parseInt(name) || 0,
      }
    );
  }

  /** The latest first. */
  async list(): Promise<SavedDraft[]> {
    const all = await Promise.all((await this.names()).map((name) => this.read(name)));
    return all.filter((kept) => kept !== undefined);
  }

  /** Returns at once, while `written` waits for the store. */
  save(draft: Draft, replaced?: string): SavedDraft & { readonly written: Promise<void> } {
    const savedAt = Date.now();
    const name = `${savedAt}-${freshSeed()}`;
    const own = { ...draft, id: draft.id ?? name };
    return { name, draft: own, savedAt, written: this.#library.keep(name, own, replaced) };
  }

  remove(name: string): Promise<void> {
    return this.#library.remove(name);
  }
}
