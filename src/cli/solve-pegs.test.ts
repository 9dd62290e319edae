import { expect, test } from 'vitest';
import { OCTET, runNode } from './testing/run.ts';

const solve = (options, input) => runNode([OCTET, 'solve', 'pegs', ...options], { input });

test('a bad diagram is named with its line, and the others are solved', () => {
  const lines = ['\ufeffoo.o ', '', 'ooo', 'o.', 'ooo', '\t', 'oo.oo', ''];
  const { status, json, stderr } = solve(['--json'], lines.join('\r\n'));
  expect(json()).toMatchObject([
    { line: 1, verdict: 'solved', jumps: ['a1-c1', 'd1-b1'], left: 1 },
    { line: 4, error: expect.stringContaining('ragged') },
    { line: 7, verdict: 'impossible', left: 2 },
  ]);
  expect(stderr).toMatch(/^octet: Line 4: The diagram is ragged/);
  expect(status).toBe(1);
});

test('hashes in the corners are no comments', () => {
  const { json, status } = solve(['--json'], '#.o#\noo..\n#..#');
  expect(status).toBe(0);
  expect(json()).toMatchObject([{ line: 1, verdict: 'solved', jumps: ['a2-c2', 'c1-c3'] }]);
});

test('a file of another kind is given up after a few errors', () => {
  const { json, status } = solve(['--json'], 'no board here\n'.repeat(290_000));
  expect([status, json().length]).toEqual([1, 10]);
});

test('people are told the verdict for the finish that they name', () => {
  expect(solve(['--finish', 'B1'], 'oo.o')).toMatchObject({
    status: 0,
    stdout: 'Line 1: solved, with the last peg on b1.\n  oo.o\n  a1-c1 d1-b1\n\n',
  });
  expect(solve(['--finish', 'a1'], 'oo.o').stdout).toMatch(/impossible.*class[^]*one peg, on b1/);
  expect(solve(['--finish', 'e5'], 'oo.o').stderr).toContain('no hole “e5”');
  expect(solve(['--finish', 'middle'], 'oo.o').status).toBe(2);
});
