import { expect, test } from 'vitest';
import { range } from '../../../engine/grid.ts';
import { definition } from '../../../games/pairs/index.ts';
import { withDeck } from '../../../games/pairs/rules.ts';
import { choosePreset, lastChoice, rememberChoice } from '../../choice.ts';
import { Store } from '../../store.ts';
import { DeckLibrary } from './deck-library.ts';

function emptyShelf() {
  const texts = new Map();
  return new Store({
    keys: async () => [...texts.keys()],
    read: async (key) => texts.get(key),
    async write(changes) {
      for (const [key, text] of Object.entries(changes)) {
        if (text === undefined) texts.delete(key);
        else texts.set(key, text);
      }
    },
  });
}

const deckOf = (name, word, count = 8) => ({
  name,
  pairs: range(count).map((at) => [`${word}${at}`, `${at}`]),
});

test('a deck never takes the place of another of its name, however long that is', async () => {
  const decks = new DeckLibrary(emptyShelf());
  const name = `a${'😀'.repeat(29)}b`;
  for (const word of ['x', 'y', 'y', 'x']) await decks.keep(deckOf(name, word));
  expect(await decks.names()).toEqual([name, `a${'😀'.repeat(27)} (2)`]);
  const kept = await Promise.all((await decks.names()).map((each) => decks.read(each)));
  expect(kept.map(({ pairs }) => pairs[0][0])).toEqual(['x0', 'y0']);
});

test('a stored deck opens though a number has made its name too long', async () => {
  const store = emptyShelf();
  const deck = deckOf(`${'a'.repeat(60)} (2)`, 'x');
  await store.write({ [`deck/${deck.name}`]: deck });
  expect(await new DeckLibrary(store).read(deck.name)).toEqual(deck);
});

test('a removed deck is not dealt again, and can be had back beside a newer one', async () => {
  const store = emptyShelf();
  const decks = new DeckLibrary(store);
  const deck = await decks.keep(deckOf('Farm', 'x'));
  const usual = choosePreset(definition);
  await rememberChoice(store, 'pairs', { ...usual, setup: withDeck(usual.setup, deck) });
  await decks.remove('Farm');
  expect([await decks.names(), await lastChoice(store, definition)]).toEqual([[], usual]);

  await decks.keep(deckOf('Farm', 'y'));
  expect(await decks.restore()).toEqual({ ...deck, name: 'Farm (2)' });
  expect(decks.lastRemoved).toBeUndefined();
});

test('the cards of a game lead to their whole deck, and not to another of its name', async () => {
  const decks = new DeckLibrary(emptyShelf());
  const deck = await decks.keep(deckOf('Farm', 'x', 30));
  expect(await decks.sourceOf({ ...deck, pairs: deck.pairs.slice(9, 15) })).toEqual(deck);
  expect(await decks.sourceOf(deckOf('Farm', 'y'))).toBeUndefined();
});
