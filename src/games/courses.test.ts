import { describe, expect, test } from 'vitest';
import { checkLevel } from '../engine/course.ts';
import { coursePlaceOf } from '../engine/definition.ts';
import { range } from '../engine/grid.ts';
import { nearPar, starsFor } from '../engine/level.ts';
import { GAME_IDS, loadGame } from './catalogue.ts';
import { COURSE_IDS } from './course-ids.ts';
import { loadCourse } from './load-course.ts';

test('stars go by par, and help leaves one', () => {
  expect([5, 6, 7, 8, 9].map((moves) => starsFor(moves, 6, false))).toEqual([3, 3, 2, 2, 1]);
  expect(starsFor(5, 6, true)).toBe(1);
  expect(nearPar(1)).toBe(2);
});

test('the games that say they have a course are those that have one', async () => {
  const definitions = await Promise.all(GAME_IDS.map(loadGame));
  expect(definitions.filter(({ course }) => course).map(({ rules }) => rules.id)).toEqual(
    COURSE_IDS,
  );
});

describe.each(COURSE_IDS)('%s', (game) => {
  test('every level is won within par by its proof', async () => {
    const [definition, course] = await Promise.all([loadGame(game), loadCourse(game)]);
    const numbers = range(definition.course.levels).map((index) => index + 1);
    expect(course.levels.map((setup) => coursePlaceOf(definition, setup).level)).toEqual(numbers);
    expect(Object.keys(definition.presets)).toContain(course.preset);
    for (const level of numbers)
      expect(await checkLevel(definition, course, level)).toMatchObject({ level, won: true });
  });

  test('the proof of another level, or one over par, does not count', async () => {
    const [definition, course] = await Promise.all([loadGame(game), loadCourse(game)]);
    const swapped = { ...course, prove: () => course.prove(1) };
    expect((await checkLevel(definition, swapped, 2)).won).toBe(false);
    const measure = () => ({
      name: 'moves',
      value: coursePlaceOf(definition, course.levels[0]).par + 1,
    });
    const stricter = { ...definition, course: { ...definition.course, measure } };
    expect((await checkLevel(stricter, course, 1)).won).toBe(false);
  });
});
