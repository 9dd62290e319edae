import { checked } from '../../../engine/schema.ts';
import { cut, MAX_WORD_LENGTH, type OwnDeck, ownDeckSchema } from '../../../games/pairs/deck.ts';
import { definition } from '../../../games/pairs/index.ts';
import { withDeck } from '../../../games/pairs/rules.ts';
import { lastChoice, rememberChoice } from '../../choice.ts';
import type { Store } from '../../store.ts';
import { StoredCollection } from '../../stored-collection.ts';

/** Whether every pair of `part` is in `whole`. A game holds only the part that is on its board. */
function containsAll(whole: OwnDeck, part: OwnDeck): boolean {
  const pairs = new Set(whole.pairs.map((pair) => JSON.stringify(pair)));
  return part.pairs.every((pair) => pairs.has(JSON.stringify(pair)));
}

/** The player's own decks, saved on this device. */
export class DeckLibrary {
  readonly #store: Store;
  readonly #decks: StoredCollection<OwnDeck>;
  readonly #removed: OwnDeck[] = [];

  constructor(store: Store) {
    this.#store = store;
    this.#decks = new StoredCollection(store, 'deck', (data) => checked(ownDeckSchema, data));
  }

  /** The deck that `restore` would bring back. */
  get lastRemoved(): OwnDeck | undefined {
    return this.#removed.at(-1);
  }

  names(): Promise<string[]> {
    return this.#decks.names();
  }

  read(name: string): Promise<OwnDeck | undefined> {
    return this.#decks.read(name);
  }

  /** Finds the saved deck that a game's cards were dealt from, if there is one. */
  async sourceOf(cards: OwnDeck): Promise<OwnDeck | undefined> {
    const saved = await this.read(cards.name);
    return saved && containsAll(saved, cards) ? saved : undefined;
  }

  /** Saves a deck under its name, with a number added if a different deck has that name. */
  async keep(deck: OwnDeck): Promise<OwnDeck> {
    for (let copy = 1; ; copy++) {
      const suffix = ` (${copy})`;
      const name =
        copy === 1 ? deck.name : cut(deck.name, MAX_WORD_LENGTH - suffix.length) + suffix;
      const other = await this.read(name);
      if (other && JSON.stringify(other.pairs) !== JSON.stringify(deck.pairs)) continue;
      await this.#decks.keep(name, { ...deck, name });
      return { ...deck, name };
    }
  }

  /** Removes a deck, also from the remembered choice, which would otherwise deal it again. */
  async remove(name: string): Promise<void> {
    const deck = await this.read(name);
    if (deck) this.#removed.push(deck);
    await this.#decks.remove(name);
    const choice = await lastChoice(this.#store, definition);
    if (typeof choice.setup.deck === 'string' || choice.setup.deck.name !== name) return;
    await rememberChoice(this.#store, 'pairs', {
      ...choice,
      setup: withDeck(choice.setup, 'words'),
    });
  }

  /** Undoes the last removal. */
  async restore(): Promise<OwnDeck | undefined> {
    const deck = this.#removed.pop();
    return deck && this.keep(deck);
  }
}
