import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { seeded } from '../../engine/seed.ts';
import { boardsIn } from './board-text.ts';
import { parseBoard, randomBoard } from './board.ts';

const TILES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 10, 11, 13, 14, 15, 12];
const LINE = TILES.join(' ');
const rowsOf = (tiles, size = Math.sqrt(tiles.length)) =>
  range(size).map((y) => tiles.slice(y * size, (y + 1) * size));
const square = (between, gap = '0') =>
  rowsOf(TILES).map((row) => row.map((tile) => String(tile || gap).padStart(2)).join(between));
const read = (text) => [...boardsIn(text.split('\n'))].filter((each) => !each.heading);

test.each([
  ...['7  ', '7 ', '7. ', '7) ', '7: ', '#7 ', 'Board 7: ', 'easy ', '4 4 '].map(
    (label) => label + LINE,
  ),
  ...[' 3', ' # three moves', ' // easy', ' (3 moves)', ' 41 57 276,361,933'].map(
    (more) => LINE + more,
  ),
  ...['4', '4 4', '4x4', '4 × 4', 'n = 4', '1\n4', 'Puzzle 1', 'Start:', 'My boards\n'].map((top) =>
    [top, ...square(' ')].join('\n'),
  ),
  ...['_', '__', 'x', '16', '-1', '.', '*', ' '].map((gap) => square(' ', gap).join('\n')),
  `id\tboard\tlength\n12\t${LINE}\t12`,
  `name,tiles\nfirst,"${TILES.join()}"`,
  `7 ${LINE} 41 57 276,361,933`,
  TILES.join('-'),
  TILES.join().replace(',0,', ',,'),
  TILES.join('\n'),
  TILES.map((tile) => tile.toString(16)).join(''),
  JSON.stringify({ tiles: rowsOf(TILES) }),
  JSON.stringify(rowsOf(TILES), undefined, 1),
  `[[${square('. ').join('.]\n [')}.]]`,
  square(' ').join('\n\n'),
  square(',', '').join('\n'),
  `+----+----+\n| ${square(' | ', ' ').join(' |\n+----+----+\n| ')} |\n+----+----+`,
  `┌──┬──┐\n│${square('│', ' ').join('│\n├──┼──┤\n│')}│\n└──┴──┘`,
])('a file and a typed board read alike as %j', (text) => {
  expect(read(text)).toMatchObject([{ tiles: TILES }]);
  expect(parseBoard(text)).toEqual(TILES);
});

test.each(['123405786', '123/405/786', '123\n4_5\n786'])('%j is a small board', (text) => {
  expect(parseBoard(text)).toEqual([1, 2, 3, 4, 0, 5, 7, 8, 6]);
});

test.each([3, 4, 5])('numbered boards of size %i keep their tiles, whatever the number', (size) => {
  const rng = seeded('numbered');
  const boards = range(60).map(() => randomBoard(size, rng));
  const forms = [
    (tiles, at) => [at + 1, ...tiles].join(' '),
    (tiles, at) => [...tiles, at].join(),
    (tiles, at) => [at, ...rowsOf(tiles).map((row) => row.join(' '))].join('\n'),
    (tiles) => [size, ...rowsOf(tiles).map((row) => row.join(' '))].join('\n'),
  ];
  for (const form of forms)
    expect(read(boards.map(form).join('\n')).map(({ tiles }) => tiles)).toEqual(boards);
});

test('a number that may be a tile at either end is not guessed at', () => {
  expect(read(`12 ${LINE}`)).toMatchObject([{ fault: { id: 'board-ambiguous' } }]);
  expect(read(`12 ${LINE}\n13 ${LINE}`)).toMatchObject([{ tiles: TILES }, { tiles: TILES }]);
});

test.each([
  ['1 2 3 4 5 6 7 8 0 9 10 11', 12],
  ['1 2 3\n4 5 6\n7 8 0\n9 10 11', 12],
  ['1 2 3 4 5 6 7 8 9 10 11 12 13 14 15', 15],
  ['1 2 3\n4 5\n7 8 6', 8],
  ['4\n1 2 3 4\n5 6 7 8\n9 10 11\n13 14 15 0', 15],
])('no board is made up from %j', (text, count) => {
  expect(read(text).map(({ tiles }) => tiles.length)).toEqual([count]);
  expect(() => parseBoard(text)).toThrow(`board-not-square {"count":${count}}`);
});

test('words between boards are a fault, unless they label the next', () => {
  expect(read(`${LINE}\nnot a board\n${LINE}\nBoard 3\n${LINE}`)).toMatchObject([
    { line: 1 },
    { line: 2, fault: { id: 'board-not-a-number' } },
    { line: 3 },
    { line: 5 },
  ]);
});

test('no text is too strange to get through', () => {
  const scrap = fc.constantFrom('\n', ' ', ',', '|', '#', ':', '1', '0', 'x', 'ab', '1 2 3', LINE);
  fc.assert(
    fc.property(fc.array(scrap, { maxLength: 30 }), (scraps) => {
      const lines = read(scraps.join('')).map(({ line }) => line);
      expect(lines).toEqual([...new Set(lines)].sort((a, b) => a - b));
    }),
    { numRuns: 500 },
  );
});
