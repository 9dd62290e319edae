import fc from 'fast-check';
import { expect, test } from 'vitest';
import { definition } from '../../../../../games/rex/index.ts';
import { timeToMeet } from '../../../../../games/rex/motion.ts';
import { traced } from '../../../../lessons/testing/frames.ts';
import { exercise } from './exercise.ts';
import { lesson } from './index.ts';
import { LIMITS } from './position.ts';
import { hitOf, PHYSICS, WHITE_AT } from './shot.ts';
import { leapsTrace, stepsTrace } from './timing.ts';
import { splitTrace } from './vectors.ts';

const positions = fc.record({
  aim: fc.integer(LIMITS.aim),
  strength: fc.integer(LIMITS.strength),
  stepMs: fc.integer(LIMITS.stepMs),
});
const endOf = (trace) => [...trace].at(-1);

test('the balls are those of the classic game', () => {
  expect(definition.presets.classic).toMatchObject({ ...PHYSICS, table: 'classic' });
});

test('the two parts are the velocities that the game gives to the balls', () => {
  fc.assert(
    fc.property(positions, (position) => {
      const [, along, across] = endOf(splitTrace(position)).scene.arrows;
      const { red, white } = hitOf(position);
      expect(along.vector).toEqual({ x: expect.closeTo(white.vx), y: expect.closeTo(white.vy) });
      expect(across.vector).toEqual({ x: expect.closeTo(red.vx), y: expect.closeTo(red.vy) });
    }),
  );
});

test('the leaps end at the moment that the game finds', () => {
  const white = { ...WHITE_AT, vx: 0, vy: 0, ax: 0, ay: 0 };
  fc.assert(
    fc.property(positions, (position) => {
      const { time, count } = endOf(leapsTrace(position)).scene.found;
      expect(time).toBeCloseTo(1000 * timeToMeet(hitOf(position).start, white, 1), 0);
      expect(count).toBeLessThan(10);
    }),
  );
});

test('long steps pass through the ball, and short ones notice it late', () => {
  expect(endOf(stepsTrace(lesson.start)).say.id).toBe('say-tunnel');
  const { say } = endOf(stepsTrace({ ...lesson.start, stepMs: 20 }));
  expect(say.id).toBe('say-overlap');
  expect(say.values.time).toBeGreaterThan(1000 * hitOf(lesson.start).seconds);
});

test.each([
  [13, 90],
  [0, 0],
])('at an aim of %i° the paths are %i° apart', async (aim, angle) => {
  const frames = await traced(lesson, 'swap', { ...lesson.start, aim });
  expect(frames.at(-1).scene.found).toEqual({ angle });
});

test.each([
  ['21_80_150', 'shot-misses'],
  ['0_5_150', 'bad-strength'],
  ['0_80_0', 'bad-stepms'],
  ['0_80', 'position-damaged'],
])('refuses %s', (text, id) => expect(() => lesson.read(text)).toThrow(id));

test.each([
  ['code-right', ({ vx, vy, nx, ny }) => [nx, ny].map((n) => n * (vx * nx + vy * ny))],
  ['code-wrong', ({ vx, vy }) => [vx, vy]],
  ['code-no-vector', () => [1, 'x']],
])('the exercise says %s', async (id, ask) => {
  expect((await exercise.run({ ask }, lesson.start, () => {})).say.id).toBe(id);
});
