import type { Store } from './store.ts';

/** Named things of one kind that a player keeps, such as decks. Each has a key of its own. */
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

  /** `replaced` names an item that goes in the same write, so that one of the two is always kept. */
  keep(name: string, item: T, replaced = name): Promise<void> {
    return this.#store.write({ [this.#prefix + replaced]: undefined, [this.#prefix + name]: item });
  }

  remove(name: string): Promise<void> {
    return this.#store.write({ [this.#prefix + name]: undefined });
  }
}
