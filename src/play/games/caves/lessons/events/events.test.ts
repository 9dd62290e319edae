import fc from 'fast-check';
import { expect, test } from 'vitest';
import { around, makeChanges } from '../../../../../games/caves/classic/plan.ts';
import { startClassic, stepClassic } from '../../../../../games/caves/classic/step.ts';
import { caveOf, turnsOf } from './claims.ts';
import { lesson } from './index.ts';
import { drawnOn } from './position.ts';

const drawings = fc
  .tuple(
    fc.array(fc.constantFrom(...'        ...rrrrr!bBcC'), { minLength: 25, maxLength: 25 }),
    fc.nat(24),
    fc.constantFrom(...'urdl'),
  )
  .map(([cells, cell, move]) => drawnOn({ cells: cells.join(''), move }, cell, 'player'));
const endOf = (step, position) => [...step.trace(position)].at(-1).scene;

test("the turns make the claims and the moves of the game's own step", () => {
  fc.assert(
    fc.property(drawings, (drawing) => {
      const real = startClassic(caveOf(drawing));
      stepClassic(real, drawing.move);
      const { turns, plan } = turnsOf(drawing);
      const claimed = [...real.claims.keys()].filter((cell) => real.claims[cell]);
      expect(turns.flatMap(({ won }) => won).sort((a, b) => a - b)).toEqual(claimed);
      for (const { to, won } of turns) if (to !== undefined) expect(won).toContain(to);

      makeChanges(plan);
      const burnt = plan.blasts.flatMap(({ centre }) => around(real, centre));
      const spared = (cells) => cells.filter((_, cell) => !burnt.includes(cell));
      expect(spared(plan.run.cells)).toEqual(spared(real.cells));
    }),
    { numRuns: 200 },
  );
});

test('each step begins with a conflict, which goes as its text says', () => {
  const steps = lesson.steps.slice(0, -1);
  const ends = steps.map((step) => endOf(step, lesson.start));
  expect(steps.map(({ guess }, at) => guess.answer(ends[at]))).toEqual([
    'fall',
    'monster',
    'left',
    'blast',
  ]);
  expect(ends.map(({ turns }) => turns.filter(({ lost }) => lost.length > 0).length)).toEqual([
    1, 1, 1, 3,
  ]);
});

test('the exercise needs both a monster and the player to lose the cell', () => {
  const step = lesson.steps.at(-1);
  const verdictOn = (drawing) =>
    step.exercise.check(endOf(step, lesson.start.with(-1, drawing))).say.id;
  const withMonster = drawnOn(lesson.start.at(-1), 17, 'monster');
  const withStone = drawnOn(withMonster, 7, 'stone');
  expect(verdictOn(withMonster)).toBe('draw-no-monster');
  expect(verdictOn({ ...withStone, move: 'u' })).toBe('draw-no-player');
  expect(verdictOn(withStone)).toBe('draw-good');
});

test('refuses a cave with two players', () => {
  expect(() => lesson.read(lesson.write(lesson.start).replace('.', 'P'))).toThrow('two-players');
});
