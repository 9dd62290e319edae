import { expect, test } from 'vitest';
import { lessonsOf } from '../play/games/lesson-names.ts';
import { OCTET, runNode } from './testing/run.ts';

const learn = (...words) => runNode([OCTET, '--lang', 'en', 'learn', ...words]);

test('lists the lessons', () => {
  expect(learn('--json').json()).toEqual(
    lessonsOf().map((name) => ({ ...name, title: expect.stringMatching(/^[^⟦]+$/) })),
  );
});

test('prints the steps of a lesson from a position', () => {
  const { stdout, status } = learn('snake', 'queue', '--at', 'u_l_l_r_25_');
  expect(status).toBe(0);
  expect(stdout).toContain('1. A snake is a list');
  expect(stdout).toContain('The snake, from its head: G K J.');
  expect(stdout).toContain('  |   ring[head] ← cell');
  expect(stdout).toContain('Up to length 25');
});

test.each([
  [['snake', 'nothing'], 'no lesson “nothing”'],
  [['snake', 'queue', '--at', 'u_'], 'cut off or damaged'],
])('refuses %j', (words, cause) => {
  expect(learn(...words)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
