import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../../../../engine/seed.ts';
import { botModule } from '../../../../../games/blocks/bots.ts';
import { Dropper } from '../../../../../games/blocks/bots/dropper.ts';
import { Judge } from '../../../../../games/blocks/bots/judge.ts';
import { dropOf } from '../../../../../games/blocks/bots/placements.ts';
import { TUNED } from '../../../../../games/blocks/bots/weights.ts';
import { emptyStack, removeRows, settle } from '../../../../../games/blocks/stack.ts';
import { lesson } from './index.ts';
import { rate, scoreOf, weightsOf } from './judging.ts';
import { LIMITS, WELL } from './position.ts';
import { openingOf, playTrace, scoreTrace, stackerTrace } from './traces.ts';

const positions = fc.record({
  deal: fc.nat(1000),
  column: fc.nat(9),
  turn: fc.nat(3),
  weights: fc.array(fc.integer(LIMITS), { minLength: 4, maxLength: 4 }),
});

test('the place that wins is the one that the bot takes with those weights', () => {
  fc.assert(
    fc.property(positions, (position) => {
      const { stack, own } = openingOf(position);
      const { piece } = [...scoreTrace(position)].at(-1).scene;
      expect(dropOf(piece)).toEqual(
        new Dropper(WELL, weightsOf(position.weights), false).choose(stack, own.shape),
      );
    }),
    { numRuns: 40 },
  );
});

test.each([1, 2])(
  "deal %i shows the stacker's own moves, and terms that add up to its rating",
  (deal) => {
    const setup = { ...WELL, style: 'research' };
    const choose = botModule.bots.stacker.join({ setup, seat: 0, rng: seeded('') });
    const [stack, judge] = [emptyStack(WELL.width, WELL.height), new Judge(WELL, TUNED)];
    for (const { scene } of [...stackerTrace({ deal })].slice(0, -1)) {
      const { piece, terms } = scene;
      expect(dropOf(piece)).toEqual(choose({ wells: [{ stack, piece }] }));
      expect(Math.abs(scoreOf(terms) - rate(judge, stack, piece) / 100)).toBeLessThan(0.07);
      removeRows(stack, settle(stack, piece));
    }
  },
);

test.each([
  [lesson.start.weights, false],
  [[10, 0, 10, 10], false],
  [[-4, 2, -8, -3], true],
])('the exercise judges the weights %j', (weights, isPassed) => {
  const { scene } = [...playTrace({ ...lesson.start, weights })].at(-1);
  expect(lesson.steps.at(-1).exercise.check(scene)).toMatchObject({ isPassed });
});

test('refuses a weight beyond its slider', () => {
  expect(() => lesson.read('1_0_0_11_0_0_0')).toThrow('bad-weight');
});
