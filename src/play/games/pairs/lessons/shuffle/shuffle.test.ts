import { expect, test } from 'vitest';
import { range } from '../../../../../engine/grid.ts';
import { below, shuffle } from '../../../../../engine/random.ts';
import { seeded } from '../../../../../engine/seed.ts';
import { traced } from '../../../../lessons/testing/frames.ts';
import { lesson } from './index.ts';
import { shuffled } from './shuffles.ts';
import { CARDS, RUNS, spreadOf } from './traces.ts';

const endOf = async (id, changes = {}) =>
  (await traced(lesson, id, { ...lesson.start, ...changes })).at(-1).scene;

test.each(range(12))('the swaps end as the game’s own shuffle: seed %i', async (seed) => {
  const { row } = await endOf('fair', { seed });
  expect(row.cards).toEqual(shuffle(seeded(`shuffle/${seed}`), range(CARDS)));
  expect((await endOf('hand', { hand: row.picks })).row.cards).toEqual(row.cards);
});

test('three cards make equal piles only in the fair shuffle', async () => {
  const heights = async (piled) =>
    Object.values((await endOf('piles', { piled })).piles).map(({ length }) => length);
  expect(await heights('fair')).toEqual([1, 1, 1, 1, 1, 1]);
  expect((await heights('naive')).sort()).toEqual([4, 4, 4, 5, 5, 5]);
});

test('the heat maps come to the exact chances', async () => {
  const [fair, naive] = (await endOf('heat', { count: 3 })).heats;
  expect([fair.runs, naive.runs]).toEqual([RUNS, RUNS]);
  const near = (share) => expect.closeTo(100 * share, 0);
  expect(spreadOf(fair)).toEqual([near(1 / 3), near(1 / 3)]);
  expect(spreadOf(naive)).toEqual([near(8 / 27), near(10 / 27)]);
});

test.each([
  ['code-fair', (rng) => shuffled('fair', 4, rng)],
  ['code-unfair', (rng) => shuffled('naive', 4, rng)],
  ['code-unfair', (rng, cut = below(rng, 4)) => range(4).map((card) => (card + cut) % 4)],
  ['code-loses-cards', () => [0, 1, 1, 3]],
])('the exercise says %s', async (id, deal) => {
  const rng = seeded('exercise');
  const code = { ask: async ({ packs }) => packs.map(() => deal(rng)) };
  const verdict = await lesson.steps.at(-1).exercise.run(code, lesson.start, () => {});
  expect(verdict).toMatchObject({ isPassed: id === 'code-fair', say: { id } });
});
