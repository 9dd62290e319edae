import { expect, test } from 'vitest';
import { playRound, playRounds, winsOf } from '../../arena/testing/bots.ts';
import { range } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { seeded } from '../../engine/seed.ts';
import { botModule, optimalVenture } from './bots.ts';
import { partnerOf } from './deck.ts';
import { definition } from './index.ts';
import { pairsOn, withDeck } from './rules.ts';

const { classic, traditional } = definition.presets;

/** What each move is worth to the mover with n pairs left and k cards known, by exact recursion. */
function worths(n, k, known = new Map()) {
  const value = (pairs, cards) => {
    if (cards >= pairs) return pairs;
    const key = `${pairs} ${cards}`;
    if (!known.has(key)) known.set(key, Math.max(...worths(pairs, cards, known)));
    return known.get(key);
  };
  const hidden = 2 * n - k;
  const lucky = k > 0 ? (k / hidden) * (1 + value(n - 1, k - 1)) : 0;
  const fresh = (hidden - k) / hidden;
  const taken = 1 + value(n - 1, k);
  const others = 2 * (n - k - 1);
  const second = ((1 - k) * taken - (others > 0 ? others * value(n, k + 2) : 0)) / (hidden - 1);
  return [
    k >= 2 ? 0 : -Infinity,
    k >= 1 ? lucky - fresh * value(n, k + 1) : -Infinity,
    lucky + fresh * second,
  ];
}

test("the perfect player's rule picks a best move on every board", () => {
  const known = new Map();
  for (let n = 2; n <= 28; n++) {
    for (const k of range(n)) {
      const all = worths(n, k, known);
      expect(all[optimalVenture(n, k)], `n = ${n}, k = ${k}`).toBeCloseTo(Math.max(...all), 9);
    }
  }
});

test('a perfect player seated in mid-game knows all that was shown', () => {
  const match = new Match(definition.rules, { ...classic, players: 1 }, 'resume');
  const { cards } = match.state;
  const partner = cards.indexOf(partnerOf(cards[10]));
  const [a, b] = range(56).filter(
    (cell) => cell !== 10 && cell !== partner && cards[cell] % 2 === 0,
  );
  for (const cell of [10, a, b, partner]) match.act(0, cell);
  const choose = botModule.bots.perfect.join({ setup: classic, seat: 0, rng: seeded('bot') });
  match.act(0, choose(match.view(0)));
  match.act(0, choose(match.view(0)));
  expect(match.state.scores).toEqual([1]);
});

test.each([
  ['attentive', 'forgetful', classic],
  ['perfect', 'attentive', classic],
  ['attentive', 'forgetful', traditional],
  ['perfect', 'attentive', traditional],
])('%s beats %s', async (better, worse, setup) => {
  const contest = {
    definition,
    setup,
    bots: [botModule.bots[better], botModule.bots[worse]],
    seed: 'ladder',
  };
  const rounds = await playRounds(contest, 40);
  expect(winsOf(rounds, 0)).toBeGreaterThan(1.5 * winsOf(rounds, 1));
});

test.each([6, 8, 11, 20, 27])(
  'a deck of %i pairs gets a classic board that can be won',
  async (count) => {
    const deck = { name: 'Numbers', pairs: range(count).map((at) => [`${at}`, `${at}.`]) };
    const setup = withDeck(classic, deck);
    expect(count - pairsOn(setup)).toBeOneOf([0, 1, 2, 3]);
    const bots = [botModule.bots.perfect, botModule.bots.forgetful];
    expect((await playRound({ definition, setup, bots, seed: 'end' })).match.result.ending).toBe(
      'target',
    );
    expect(withDeck(setup, 'words')).toEqual(classic);
  },
);

test('two perfect players finish the classic game', async () => {
  const bots = [botModule.bots.perfect, botModule.bots.perfect];
  expect(
    (await playRound({ definition, setup: classic, bots, seed: 'end' })).match.result.ending,
  ).toBe('target');
});
