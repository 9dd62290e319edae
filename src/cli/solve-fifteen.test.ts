import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { Match } from '../engine/match.ts';
import { seeded } from '../engine/seed.ts';
import { besideBlank, randomBoard } from '../games/fifteen/board.ts';
import { rules } from '../games/fifteen/rules.ts';
import { OCTET, runNode } from './testing/run.ts';

const home = mkdtempSync(path.join(tmpdir(), 'octet-solve-'));
afterAll(() => rmSync(home, { recursive: true }));

function solve(input, ...words) {
  return runNode([OCTET, 'solve', 'fifteen', ...words], {
    input,
    env: { ...process.env, OCTET_HOME: home },
  });
}

test('its letters take the blank home on every size', () => {
  const rng = seeded('letters');
  const boards = [3, 4, 5, 6].map((size) => randomBoard(size, rng));
  const { status, stderr, json } = solve(boards.join('\n'), '--json');
  expect([status, stderr]).toEqual([0, '']);
  expect(json().map(({ optimal }) => optimal)).toEqual([true, true, false, false]);
  for (const [index, { moves, length }] of json().entries()) {
    const match = new Match(rules, { size: 4, deal: 'random', tiles: boards[index] }, '');
    const ways = { U: 'up', D: 'down', L: 'left', R: 'right' };
    for (const letter of moves) match.act(0, besideBlank(match.state.tiles, ways[letter]));
    expect(match.result.scores).toEqual([length]);
  }
});

test.each(['utf8', 'utf16le'])('boards read alike however they are typed, in %s', (encoding) => {
  const forms = [
    '\ufeff1,2,3,4,0,5,7,8,6',
    '1.0\t２\t3\t4\t0\t5\t7\t8\t6\t',
    '"1";"2";"3";"4";"0";"5";"7";"8";"6"',
    ';;;;;;;;',
    '# as it lies on the table',
    ' 1 2 3\r\n 4 _ 5\r\n 7 8 6',
  ];
  const { status, json } = solve(Buffer.from(forms.join('\r\n'), encoding), '--json');
  expect(status).toBe(0);
  expect(json()).toMatchObject([1, 2, 3, 6].map((line) => ({ line, moves: 'RD', optimal: true })));
});

test('bad lines are named, and the others solved', () => {
  const file = path.join(home, 'boards.txt');
  const lines = [
    '1 2 3 4 5 6 8 7 0',
    '1 2 3 4 5 5 7 8 0',
    '',
    '1 2 3',
    '#REF!\u001b',
    '1 2 3 4 5 6 7 0 8',
  ];
  writeFileSync(file, lines.join('\n'));
  const { status, stdout, stderr } = solve('', file);
  expect(status).toBe(1);
  expect(stderr.trim().split('\n')).toEqual(
    [
      /boards.txt: Line 1: This board cannot be solved/,
      /Line 2: 5 is there twice, and 6 is missing/,
      /Line 4: That is 3 numbers/,
      /Line 5: “#REF! ” is not the number/,
    ].map((cause) => expect.stringMatching(cause)),
  );
  expect(stdout).toMatch(/^Line 6: 1 move, the fewest possible.*\n  1  2  3   R\n/);
  expect(
    solve('', file, '--json')
      .json()
      .map(({ moves, error }) => moves ?? typeof error),
  ).toEqual(['string', 'string', 'string', 'string', 'R']);
});

test.each([
  ['\n', [], 'no puzzle'],
  ['PK\u0003\u0004', [], 'not a text file'],
  ['', ['gone.txt'], 'gone.txt: There is no such file'],
  ['0 '.repeat(2_200_000), [], '4 MB'],
])('refusal %# names its cause', (input, words, cause) => {
  expect(solve(input, ...words)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('numbered lines and a size line are read', () => {
  const input = '1  1 2 3 4 5 6 0 7 8\n2  1 2 0 4 5 3 7 8 6\n3\n1 2 3\n4 5 6\n7 0 8\n';
  const { status, stderr, json } = solve(input, '--json');
  expect([status, stderr, json().map(({ moves }) => moves)]).toEqual([0, '', ['RR', 'DD', 'R']]);
});

test('a board for the goal with the gap first is told so, and solved with --goal', () => {
  const board = '4 1 2 3 5 0 6 7 8 9 10 11 12 13 14 15';
  expect(solve(board)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--goal first'),
  });
  expect(solve(board, '--goal', 'first', '--json').json()).toMatchObject([{ moves: 'LU' }]);
});

test('a comment may be in any encoding, and a garbled board names the option', () => {
  const file = (text) => Buffer.from(text, 'latin1');
  expect(solve(file('# r\xe4tsel\n1 2 3 4 5 6 7 0 8')).status).toBe(0);
  const spaced = file('1 2 3 4 5 6 7 0 8'.replaceAll(' ', '\xa0'));
  expect(solve(spaced).stderr).toMatch(/Line 1: .*--encoding/);
  expect(solve(spaced, '--encoding', 'latin1').status).toBe(0);
});

test('a file of another kind is given up after a few errors, and one of unsolvable boards is not', () => {
  const { status, stderr, json } = solve('1 2 3\n'.repeat(690_000), '--json');
  expect([status, json().length]).toEqual([1, 10]);
  expect(stderr).toContain('nothing after line 28 is read');
  expect(solve('1 2 3 4 5 6 8 7 0\n'.repeat(150), '--json').json()).toHaveLength(150);
});

test('damaged tables on the disk are built again', () => {
  const board = '1 2 3 4 5 6 7 8 9 0 10 11 13 14 15 12';
  const file = path.join(home, 'cache', 'fifteen-6-6-3.v2');
  solve(board);
  const sound = readFileSync(file);
  writeFileSync(file, Buffer.from(sound).fill(0, 900_000, 900_100));
  expect(solve(board, '--json').json()).toMatchObject([{ moves: 'RRD' }]);
  expect(readFileSync(file).equals(sound)).toBe(true);
});
