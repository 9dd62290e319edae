import { expect, test } from 'vitest';
import { SILENT_SEARCH } from '../../engine/testing/search.ts';
import { course } from './course.ts';
import { Solver } from './solver/index.ts';

test('every par is the length of a shortest solution, and no board comes twice', async () => {
  const solver = new Solver();
  for (const { tiles, course: place } of course.levels)
    expect((await solver.solve(tiles, SILENT_SEARCH)).cells).toHaveLength(place.par);
  expect(new Set(course.levels.map(({ tiles }) => tiles.join())).size).toBe(30);
});
