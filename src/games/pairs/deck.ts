import * as v from 'valibot';

export const MAX_DECK_BYTES = 1024 * 1024;
export const MAX_WORD_LENGTH = 60;
/** The smallest board has twelve cards. */
export const FEWEST_PAIRS = 6;

/** A player's own deck. The two sides of a pair match each other; they may be the same word. */
export interface OwnDeck {
  readonly name: string;
  readonly pairs: [string, string][];
}

/** How many faces each of Octet's decks has. The catalogues and the screens supply them. */
export const BUILT_IN = { words: 42, pictures: 28 };

export type Deck = keyof typeof BUILT_IN | OwnDeck;

const word = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_WORD_LENGTH));

export const ownDeckSchema = v.strictObject({
  // The import of a backup may have put a number after a name of the full length.
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_WORD_LENGTH + ' (999)'.length)),
  pairs: v.pipe(v.array(v.strictTuple([word, word])), v.minLength(FEWEST_PAIRS)),
});

export function sizeOf(deck: Deck): number {
  return typeof deck === 'string' ? BUILT_IN[deck] : deck.pairs.length;
}

/** A card is twice the number of its pair in the deck, plus 0 or 1 for its side. */
export type Card = number;

export function pairOf(card: Card): number {
  return card >> 1;
}

export function partnerOf(card: Card): Card {
  return card ^ 1;
}

/** The text on a card; `builtIn` is Octet's deck in the player's language. */
export function wordOn(card: Card, deck: Deck, builtIn: readonly string[]): string {
  return (
    (typeof deck === 'string' ? builtIn[pairOf(card)] : deck.pairs[pairOf(card)]?.[card & 1]) ?? ''
  );
}

/** The start of a text, which never ends in half a character or a space. */
export function cut(text: string, length: number): string {
  return text
    .slice(0, length)
    .replace(/[\ud800-\udbff]$/, '')
    .trimEnd();
}
