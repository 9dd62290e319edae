import { expect, test } from 'vitest';
import { fullBoard } from './board.ts';
import { drawDiagram, readDiagrams } from './diagram.ts';

const ROWS = ['  ooo', '  ooo', 'ooooooo', 'ooo.ooo', 'ooooooo', '  ooo', '  ooo'];
const ENGLISH = fullBoard('english');
ENGLISH.holes[24] = 'empty';

const read = (lines, options) => [...readDiagrams(lines, options)];
/** The English board with these signs for the outside, a peg and the hole. */
const drawn = ([outside, peg, hole], between = '') =>
  ROWS.map((row) =>
    Array.from(row.padEnd(7), (sign) => ({ ' ': outside, o: peg, '.': hole })[sign]).join(between),
  );
const BORDER = '+-------+';

const cells = (separator) => (row) =>
  row
    .padEnd(7)
    .split('')
    .map((sign) => sign.trim())
    .join(separator);

test.each([
  ['as it is', (row) => row],
  ['with trailing spaces', (row) => `${row.padEnd(9)}\t`],
  ['indented', (row) => `\t  ${row}`],
  ['in capitals', (row) => row.toUpperCase()],
  ['with no-break spaces', (row) => row.replaceAll(' ', '\u00a0')],
  ['spaced out', (row) => row.split('').join(' ')],
  ['with tabs between cells', cells('\t')],
  ['with commas', cells(',')],
  ['with commas and spaces', cells(', ')],
  ['with semicolons', cells(';')],
  ['with comments', (row) => `${row} # a row`],
])('a diagram is read %s', (_, retype) => {
  expect(read(['', '# English', ...ROWS.map(retype), ' '])).toEqual([{ line: 3, board: ENGLISH }]);
});

test.each([
  ['a short row', ROWS.with(2, 'oooooo'), 3, 'diagram-ragged'],
  ['a first row without its indent', ROWS.with(0, 'ooo'), 1, 'diagram-ragged'],
  ['no indents at all', ROWS.map((row) => row.trim()), 3, 'diagram-ragged'],
  ['a strange sign', ROWS.with(4, 'ooxoooo'), 5, 'diagram-sign'],
  ['a short row between hashes', drawn('#o.').with(2, 'oooooo'), 3, 'diagram-ragged'],
  ['a letter among the pegs', ROWS.with(4, 'ooQoooo'), 5, 'diagram-sign'],
  ['a space for the hole', drawn(' o '), 1, 'diagram-no-hole'],
  ['a hash for the hole', drawn('#o#'), 1, 'diagram-no-hole'],
  ['a triangle', ['   .', '  o o', ' o o o', 'o o o o'], 1, 'diagram-staggered'],
  ['two boards side by side', ['oo.  oo.', 'ooo  ooo'], 1, 'diagram-in-pieces'],
  ['two signs that may each be the peg', ['xxoo', 'xoxo'], 1, 'diagram-which-peg'],
  ['no peg', ['...'], 1, 'diagram-no-peg'],
  ['too many columns', ['o'.repeat(17)], 1, 'diagram-too-large'],
])('%s is named with its line, and the next diagram is read', (_, rows, line, id) => {
  expect(read([...rows, '', ...ROWS])).toMatchObject([
    { line, fault: { id } },
    { line: rows.length + 2, board: ENGLISH },
  ]);
});

test.each([
  [['oo.', '  o', '  .'], false],
  [['o', 'oo', 'o.o', 'oooo'], false],
  [ROWS.with(2, 'oooooo'), true],
  [['o o', 'o o', '. .'], true],
])('%j keeps its shape (as drawn: %s)', (rows, asDrawn) => {
  expect(drawDiagram(read(rows, { asDrawn })[0].board)).toEqual(rows);
});

test.each([
  ...'#o.|#x.| xo| ox| Oo| *.| 10|210|012|021|-o.|_xo|xo.'.split('|'),
  ...'.o_|.10|.xo| ●○|#*o| #.| o_| o-|#O0|■●·'.split('|'),
])('the signs %j for the outside, a peg and the hole are told apart', (signs) => {
  for (const between of ['', ' ', ',', '\t'])
    expect(read(drawn(signs, between))).toEqual([{ line: 1, board: ENGLISH }]);
});

test.each(
  Object.entries({
    'hashes on the left alone': drawn('#o.').map((row) => row.replace(/#+$/, '')),
    'a frame of hashes': ['#########', ...drawn('#o.').map((row) => `#${row}#`), '#########'],
    'comments round hashes': ['# 1', '## English ##', ...drawn('#o.').map((row) => `${row} # row`)],
    'a row that is commented out': ['#######', '# ooo', ...ROWS],
    'a box': [BORDER, ...drawn(' o.').map((row) => `|${row}|`), BORDER],
    'a box round dashes': [BORDER, ...drawn('-o.').map((row) => `|${row}|`), BORDER],
    'a grid': drawn(' o.', ' │ ').flatMap((row) => [`│ ${row} │`, '├───┼───┤']),
    'an array': drawn(['-1', '1', '0'], ', ').map((row, y) => `${y ? ' ' : '['}[${row}],`),
    'an array in columns': drawn(['-1', ' 1', ' 0'], ' '),
    'quoted cells': drawn(' o.', '","').map((row) => `"${row}"`),
    'a code fence': ['```text', ...ROWS, '```'],
    'a stray empty line': ROWS.toSpliced(2, 0, '  '),
    'double spacing': ROWS.flatMap((row) => [row, '']),
  }),
)('a diagram is read with %s', (_, lines) => {
  expect(read(lines)).toMatchObject([{ board: ENGLISH }]);
});

test.each([
  ['puzzle-heading', ['English board', '', ...ROWS]],
  ['puzzle-heading', ['7 7', ...ROWS]],
  ['diagram-labels', ['  a b c d e f g', ...drawn(' o.', ' ').map((row, y) => `${y + 1} ${row}`)]],
  ['diagram-labels', [...drawn('#o.').map((row, y) => `${7 - y} ${row} ${7 - y}`), '  ABCDEFG']],
  [
    'diagram-labels',
    [',1,2,3,4,5,6,7', ...drawn(' 10', ',').map((row, y) => `${'abcdefg'[y]},${row}`)],
  ],
  ['diagram-corners', drawn('.o.')],
  ['diagram-corners', drawn('010')],
  ['diagram-corners', drawn('-x-', ' ')],
])('what is passed over gets the note %s (%#)', (id, lines) => {
  expect(read(lines)).toMatchObject([{ note: { id } }, { board: ENGLISH }]);
});

test('titles, rules and boxes part diagrams as an empty line does', () => {
  const boxed = [BORDER, ...drawn(' o.').map((row) => `|${row}|`), BORDER];
  for (const lines of [
    ['First', ...ROWS, 'Second', ...ROWS],
    [...ROWS, '-----', ...ROWS],
    [...boxed, ...boxed],
  ]) {
    const found = read(lines).filter((each) => !each.note);
    expect(found).toMatchObject([{ board: ENGLISH }, { board: ENGLISH }]);
  }
});

test('the player can name the peg, and keep a square’s empty corners', () => {
  expect(drawDiagram(read(['xxoo', 'xoxo'], { peg: 'x' })[0].board)).toEqual(['oo..', 'o.o.']);
  expect(drawDiagram(read(['QQ.'], { peg: 'Q' })[0].board)).toEqual(['oo.']);
  expect(drawDiagram(read(drawn('.o.'), { asDrawn: true })[0].board)).toEqual(drawn('.o.'));
});

test('a hash inside a single row is a gap in it', () => {
  expect(drawDiagram(read(['oo.#oo'])[0].board)).toEqual(['oo. oo']);
});
