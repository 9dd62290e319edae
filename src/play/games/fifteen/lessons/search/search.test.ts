import { expect, test } from 'vitest';
import { range } from '../../../../../engine/grid.ts';
import { traced } from '../../../../lessons/testing/frames.ts';
import { mixed, SOLVED, swapped } from '../boards.ts';
import { lesson, MIXES } from './index.ts';
import { distancesOf } from './searches.ts';
import { PATIENCE, sumOf } from './traces.ts';

const endOf = async (id, tiles) => (await traced(lesson, id, tiles)).at(-1).scene;

test.each(range(6))(
  'the plain searches find a way as short as the solver’s: seed %i',
  async (seed) => {
    const tiles = mixed(2 * seed, `${seed}`);
    const solver = await endOf('tables', tiles);
    const { moves } = solver.tallies.tables;
    expect(solver.tiles).toEqual(SOLVED);
    const { tallies } = await endOf('race', tiles);
    expect(tallies.tables).toEqual(solver.tallies.tables);
    for (const method of ['breadth', 'deepen']) {
      const end = await endOf(method, tiles);
      expect(end.tiles).toEqual(SOLVED);
      expect(tallies[method]).toEqual({ outcome: 'found', moves, looked: sumOf(end.levels) });
    }
  },
);

test.each(range(4))(
  'IDA* agrees on a longer way, and no estimate is too high: seed %i',
  async (seed) => {
    const tiles = mixed(28, `${seed}`);
    const { terms, tallies } = await endOf('tables', tiles);
    expect((await endOf('deepen', tiles)).tallies.deepen.moves).toBe(tallies.tables.moves);
    expect(sumOf((await endOf('estimate', tiles)).terms)).toBe(distancesOf(tiles));
    expect(sumOf(terms)).toBeGreaterThanOrEqual(distancesOf(tiles));
    expect(sumOf(terms)).toBeLessThanOrEqual(tallies.tables.moves);
  },
);

test('a search that is too long stops, and says how far it got', async () => {
  expect((await traced(lesson, 'breadth', MIXES.hard)).at(-1).say).toMatchObject({
    id: 'say-stopped',
    values: { looked: PATIENCE.breadth, moves: 16 },
  });
});

test('a link with an unsolvable board is refused', () => {
  expect(() => lesson.read(lesson.write(swapped(SOLVED, 0, 1)))).toThrow('board-unsolvable');
});

test.each([
  ['code-right', distancesOf],
  ['code-high', (tiles) => 2 * distancesOf(tiles)],
  ['code-low', () => 0],
  ['code-no-number', () => null],
])('the exercise says %s', async (id, estimate) => {
  const code = { ask: async ({ tiles }) => estimate(tiles) };
  const verdict = await lesson.steps.at(-1).exercise.run(code, lesson.start, () => {});
  expect(verdict).toMatchObject({ isPassed: id === 'code-right', say: { id } });
});
