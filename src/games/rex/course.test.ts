import { expect, test } from 'vitest';
import { Match } from '../../engine/match.ts';
import { shotOf } from './controls/aim.ts';
import { course } from './course.ts';
import { rules } from './rules.ts';
import { TRICKS } from './tricks.ts';

test('every trick forgives a little in aim and in strength', () => {
  TRICKS.forEach(({ angle, strength }, index) => {
    for (const [turn, more] of [
      [-0.2, 0],
      [0.2, 0],
      [0, -2],
      [0, 2],
    ]) {
      const match = new Match(rules, course.levels[index], '');
      match.act(0, shotOf({ angle: angle + turn, strength: strength + more }));
      expect(match.result?.winners, `level ${index + 1}`).toEqual([0]);
    }
  });
});

test('after a failed try the balls go back, and the shot counts', () => {
  const match = new Match(rules, course.levels[0], '');
  const { position } = structuredClone(match.state);
  match.act(0, shotOf({ angle: TRICKS[0].angle + 90, strength: 5 }));
  expect(match.state).toMatchObject({ position, shots: 1, scores: [0], series: 0, winner: null });
});

test.each([
  [
    'overlap',
    [
      { x: 100, y: 300 },
      { x: 110, y: 300 },
    ],
  ],
  [
    'lie outside the table',
    [
      { x: 100, y: 300 },
      { x: 370, y: 300 },
    ],
  ],
  [
    'lie in a hole',
    [
      { x: 100, y: 300 },
      { x: 188, y: 132 },
    ],
  ],
])('balls that %s are refused', (_, balls) => {
  const setup = { ...course.levels[0], trick: { points: 10, balls } };
  expect(() => new Match(rules, setup, '')).toThrow('bad-value');
});
