import { expect, test } from 'vitest';
import { packDeck } from '../games/pairs/deck-link.ts';
import { OCTET, runNode } from './testing/run.ts';

const PAIRS = [
  ['bee', 'méh'],
  ['dog', 'kutya'],
  ['fox', 'róka'],
  ['owl', 'bagoly'],
  ['ox', 'ökör'],
  ['cat', '猫'],
];
const CSV = ['Word,Level,Meaning', ...PAIRS.map((pair, at) => pair.join(`,L${at},`))].join('\n');

const check = (input, ...words) => runNode([OCTET, 'deck', 'check', ...words], { input });

test('the pairs and the notes come as one line of JSON, or as a table', () => {
  expect(check(CSV, '--json').json()).toEqual([
    {
      name: 'My deck',
      pairs: PAIRS,
      notes: [
        expect.stringContaining('columns 1 and 3'),
        expect.stringMatching(/^Line 1 .*heading/),
      ],
    },
  ]);
  expect(check(CSV)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/6 pairs[^]*\n2 +bee +méh\n[^]*Line 1 is left out/),
  });
});

test('the columns and the heading can be chosen', () => {
  const first = (...words) => check(CSV, '--json', ...words).json()[0].pairs[0];
  expect(first('--columns', 'meaning,2')).toEqual(['méh', 'L0']);
  expect(first('--no-heading', '--columns', '1,3')).toEqual(['Word', 'Meaning']);
  expect(check(CSV, '--columns', '1,9').stderr).toContain('1 Word, 2 Level, 3 Meaning');
});

test('garbled text is refused with its line, until its encoding is named', () => {
  const file = Buffer.from(CSV, 'utf16le');
  expect(check(file, '--json')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/Line 2: .*--encoding/),
  });
  expect(check(file, '--json', '--encoding', 'utf-16le').json()).toMatchObject([{ pairs: PAIRS }]);
  expect(check(file, '--encoding', 'klingon').status).toBe(2);
});

test('a list that makes no deck fails, and its lines are still named', () => {
  const { status, stderr, json } = check('a;b\nc;d\nA;e', '--json');
  expect([status, stderr]).toEqual([1, expect.stringContaining('at least 6 pairs')]);
  expect(json()).toMatchObject([{ notes: [expect.stringMatching(/^Line 3 is left out/)] }]);
});

test('a link stands for a file', async () => {
  const deck = { name: 'Beasts', pairs: PAIRS };
  const link = `https://example.org/#/pairs/deck/${await packDeck(deck)}`;
  expect(check('', link, '--json').json()).toEqual([{ ...deck, notes: [] }]);
});
