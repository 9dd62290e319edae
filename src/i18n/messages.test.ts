import { afterEach, expect, test } from 'vitest';
import { CAMPAIGN } from '../games/caves/campaign/index.ts';
import { LANGUAGES } from './languages.ts';
import { loadMessages, setLanguage } from './messages.ts';
import { recordTitle } from './wording.ts';

afterEach(() => setLanguage('en'));

test('messages that are loaded already turn to another language, plurals and all', async () => {
  const { text } = await loadMessages();
  const moves = () => [1, 2, 5].map((value) => text('best-moves', { value }));
  expect(moves()).toEqual(['1 move', '2 moves', '5 moves']);
  await setLanguage('pl');
  expect(moves()).toEqual(['1 ruch', '2 ruchy', '5 ruchów']);
});

test.each(LANGUAGES)('%s keeps what the code counts on', async (language) => {
  const pairs = await loadMessages('pairs');
  const caves = await loadMessages('caves');
  const decks = () => ['words', 'pictures'].map((id) => pairs.text(id).split(/\s+/));
  const sizes = decks().map((deck) => deck.length);
  await setLanguage(language);

  expect(decks().map((deck) => [deck.length, new Set(deck).size])).toEqual(
    sizes.map((size) => [size, size]),
  );
  expect(pairs.text('yes')[0]).not.toBe(pairs.text('no')[0]);
  expect(CAMPAIGN.map(({ cave }) => recordTitle(caves, cave.name))).toEqual(
    CAMPAIGN.map((_, index) => caves.text(`cave-${index + 1}`)),
  );
});
