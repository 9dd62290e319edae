import { expect, test } from 'vitest';
import { range } from './grid.ts';
import { below, fork, fraction, shuffle } from './random.ts';
import { seeded } from './seed.ts';

const draw = (rng, count) => range(count).map(() => below(rng, 1000));

test('a seed gives the same numbers in every release', () => {
  const rng = seeded('octet');
  expect(draw(rng, 6)).toMatchInlineSnapshot(`
    [
      691,
      675,
      550,
      38,
      62,
      927,
    ]
  `);
  expect(draw(rng, 1000).slice(-3)).toMatchInlineSnapshot(`
    [
      208,
      269,
      186,
    ]
  `);
});

test('seeds that differ a little have nothing in common', () => {
  const [a, b] = [draw(seeded('1'), 500), draw(seeded('2'), 500)];
  expect(a.filter((value, index) => value === b[index]).length).toBeLessThan(5);
});

test('a copy goes on as the original does, and a fork does not', () => {
  const rng = seeded('copy');
  draw(rng, 200);
  const forked = fork(rng);
  const copy = structuredClone(rng);
  const next = draw(rng, 400);
  expect(draw(copy, 400)).toEqual(next);
  expect(draw(forked, 400)).not.toEqual(next);
});

test('a limit that does not divide the range is still fair', () => {
  const rng = seeded('fair');
  const limit = 0xc000_0000;
  const low = range(6000).filter(() => below(rng, limit) < limit / 3).length;
  expect(low / 6000).toBeCloseTo(1 / 3, 1);
});

test('every order of a shuffle is as likely as any other', () => {
  const rng = seeded('shuffle');
  const counts = {};
  for (let round = 0; round < 24_000; round++) {
    const order = shuffle(rng, [1, 2, 3, 4]).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(24);
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(130);
});

test('a fraction is below 1, and nothing is below 0', () => {
  const rng = seeded('edges');
  expect(range(1000).every(() => Math.floor(fraction(rng)) === 0)).toBe(true);
  expect(() => below(rng, 0)).toThrow(RangeError);
});
