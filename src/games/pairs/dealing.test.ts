import { expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { seeded } from '../../engine/seed.ts';
import { isNarrowedFrom, learn, narrow } from './dealing.ts';
import { definition } from './index.ts';

const deck = { name: 'Big', pairs: range(60).map((n) => [`word ${n}`, `Wort ${n}`]) };
const whole = { ...definition.presets.traditional, players: 1, width: 4, height: 3, deck };
const miss = (cards, seat = 0) => ({ kind: 'miss', seat, cards });
const timesDealt = (setup, word) =>
  range(300).filter((seed) =>
    narrow(setup, seeded(`${seed}`)).deck.pairs.some(([front]) => front === word),
  ).length;

test('a missed word comes back more often, until it has been played without a miss', () => {
  const setup = narrow(whole, seeded('first'));
  const [word] = setup.deck.pairs[0];
  const learnt = learn(whole, { setup, view: { events: [miss([0, 2]), miss([1, 4])] } });
  expect(learnt.missed).toEqual([[word, 1]]);
  expect(timesDealt(learnt, word)).toBeGreaterThan(2.5 * timesDealt(whole, word));
  expect(learn(learnt, { setup, view: { events: [] } }).missed).toEqual([]);
});

test("an opponent's misses are not the player's, and no deal tells what was missed", () => {
  const setup = narrow({ ...whole, missed: [['word 3', 2]] }, seeded('second'));
  expect(setup).not.toHaveProperty('missed');
  expect(new Set(setup.deck.pairs).size).toBe(6);
  expect(learn(whole, { setup, view: { events: [miss([0, 2]), miss([1, 4], 1)] } }).missed).toEqual(
    [],
  );
  expect(isNarrowedFrom(setup, whole)).toBe(true);
  expect(
    isNarrowedFrom(setup, { ...whole, deck: { ...deck, pairs: deck.pairs.slice(0, 6) } }),
  ).toBe(false);
});
