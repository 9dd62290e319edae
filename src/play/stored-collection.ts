import type { Store } from './store.ts';

/** The player's named items of one kind, such as decks. Each is stored under its own key. */
export class StoredCollection<T> {
  readonly #store: Store;
  readonly #prefix: string;
  readonly #parse: (data: unknown) => T;

  constructor(store: Store, kind: string, parse: (data: unknown) => T) {
    this.#store = store;
    this.#prefix = `${kind}/`;
    this.#parse = parse;
  }

  names(): Promise<string[]> {
    return this.#store.keys(this.#prefix);
  }

  read(name: string): Promise<T | undefined> {
    return this.#store.read(this.#prefix + name, this.#parse);
  }

  /** Saves an item. `replaced` is deleted in the same write, so a failure cannot lose both. */
  keep(name: string, item: T, replaced = name): Promise<void> {
    return this.#store.write({ [this.#prefix + replaced]: undefined, [this.#prefix + name]: item });
  }

  remove(name: string): Promise<void> {
    return this.#store.write({ [this.#prefix + name]: undefined });
  }
}
