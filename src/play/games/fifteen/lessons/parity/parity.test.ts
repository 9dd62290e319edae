import { expect, test } from 'vitest';
import { range } from '../../../../../engine/grid.ts';
import { shuffle } from '../../../../../engine/random.ts';
import { seeded } from '../../../../../engine/seed.ts';
import { isSolvable, isSolved } from '../../../../../games/fifteen/board.ts';
import { traced } from '../../../../lessons/testing/frames.ts';
import { SOLVED, walkFrom } from '../boards.ts';
import { lesson } from './index.ts';
import { sumOf } from './traces.ts';

test.each(range(12))('the sum gives the rules’ verdict at every move: seed %i', async (seed) => {
  const rng = seeded(`${seed}`);
  const count = shuffle(rng, [...SOLVED]);
  const swap = shuffle(
    rng,
    range(16).filter((cell) => count[cell] > 0),
  ).slice(1);
  const slide = walkFrom(count, 30, `${seed}`);
  const position = lesson.read(lesson.write({ ...lesson.start, count, swap, slide }));
  const verdictsIn = async (id) =>
    (await traced(lesson, id, position)).map(({ scene: { tiles } }) => {
      expect(sumOf(tiles) % 2 === 0).toBe(isSolvable(tiles));
      return isSolvable(tiles) === isSolvable(count);
    });
  expect(await verdictsIn('swap')).toEqual(range(8).map((swaps) => swaps % 2 === 0));
  expect(await verdictsIn('slide')).toEqual(range(31).fill(true));

  const counted = (await traced(lesson, 'count', position)).map(({ scene }) => scene.inversions);
  expect(counted.at(-2)).toEqual(counted.at(-1));
});

test('the solver finishes an even board, and leaves an odd one', async () => {
  const { start } = lesson;
  expect(isSolved((await traced(lesson, 'verdict', start)).at(-1).scene.tiles)).toBe(true);
  const odd = await traced(lesson, 'verdict', { ...start, verdict: start.puzzle });
  expect(odd.at(-1).say.id).toBe('say-odd');
});

test.each([
  ['moves-impossible', { slide: [0] }],
  ['moves-impossible', { swap: [0, 15] }],
  ['moves-impossible', { swap: [0] }],
  ['board-not-fifteen', { count: range(9) }],
  ['board-repeats', { count: SOLVED.with(0, 2) }],
])('a link is refused with %s', (id, changes) => {
  expect(() => lesson.read(lesson.write({ ...lesson.start, ...changes }))).toThrow(id);
});
