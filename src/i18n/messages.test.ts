import { afterEach, expect, test } from 'vitest';
import { CAMPAIGN } from '../games/caves/campaign/index.ts';
import { LANGUAGES } from './languages.ts';
import { loadMessages, setLanguage } from './messages.ts';
import { headline, recordTitle } from './wording.ts';

afterEach(() => setLanguage('en'));

test('messages that are loaded already turn to another language, plurals and all', async () => {
  const { text } = await loadMessages();
  const moves = () => [1, 2, 5].map((value) => text('best-moves', { value }));
  expect(moves()).toEqual(['1 move', '2 moves', '5 moves']);
  await setLanguage('pl');
  expect(moves()).toEqual(['1 ruch', '2 ruchy', '5 ruchów']);
});

test('an ending without a text of its own is a win or the end of the game', async () => {
  const messages = await loadMessages();
  const headlineFor = (winners) =>
    headline(messages, ['person'], { ending: 'new', winners, scores: [] });
  expect([headlineFor([0]), headlineFor([])]).toEqual(['You win!', 'The game is over.']);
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
