import { expect, newGame, test } from './console.ts';

const PLAIN = { env: { NO_COLOR: '1' } };
const LEFT = { press: '\u001b[1;1:1D', repeat: '\u001b[1;1:2D', release: '\u001b[1;1:3D' };

/** The rows between the walls of a well that is drawn without colour. */
const rowsOf = (term, well = 0) =>
  term.lines.flatMap((line) => line.split('┃').slice(2 * well + 1, 2 * well + 2));

/** The leftmost column of the ghost, which does not move as the piece falls. */
const ghostColumn = (term, well = 0) =>
  Math.min(
    ...rowsOf(term, well)
      .map((row) => row.indexOf('░'))
      .filter((x) => x >= 0),
  ) / 2;

const ghostIsAt = (term, column, well = 0) =>
  expect.poll(() => ghostColumn(term, well), { intervals: [20, 20, 50] }).toBe(column);

/** Returns once the piece has fallen a row, which takes far longer than a held key needs to repeat. */
async function fallsARow(term) {
  const top = () => rowsOf(term).findLastIndex((row) => row.includes('[]'));
  const before = top();
  await expect.poll(top, { intervals: [20, 20, 50] }).toBeGreaterThan(before);
}

test('without releases, one press is one move and nothing sticks', async ({ octet }) => {
  const term = octet('play blocks --seed 1', PLAIN);
  await ghostIsAt(term, 4);
  term.press('left');
  await ghostIsAt(term, 3);
  await fallsARow(term);
  expect(ghostColumn(term)).toBe(3);
});

test('with releases, the game repeats a held key by its own settings', async ({ octet }) => {
  const term = octet('play blocks --seed 1', { ...PLAIN, kitty: true });
  await ghostIsAt(term, 4);
  term.press(LEFT.press + LEFT.repeat + LEFT.repeat + LEFT.release);
  await ghostIsAt(term, 3);
  await fallsARow(term);
  expect(ghostColumn(term)).toBe(3);
  term.press(LEFT.press);
  await ghostIsAt(term, 0);
});

test('pieces are dragged, held, hinted and dropped until the well is full', async ({ octet }) => {
  const term = octet('play blocks --seed 1', PLAIN);
  await ghostIsAt(term, 4);
  const from = term.find('░');
  term.click(from, { ...from, x: from.x + 2 }, { ...from, x: from.x + 4 });
  await ghostIsAt(term, 6);
  await term.clickOn('Hold');
  await term.shows(/│ *(\[\])+ *│ ┃/);
  term.press('h');
  await term.shows('<>');
  term.press(...Array(20).fill(' '));
  await term.shows(/(The well is full|Over the rim)[^]*\d+ pieces/);
  await term.showsTheEnd();
  await term.clickOn('Watch replay');
  await term.shows('Try it');
  term.press('\u001b[F');
  await expect
    .poll(() => rowsOf(term).filter((row) => row.includes('[]')).length)
    .toBeGreaterThan(17);
});

test('the classic well of 28 rows fits 80 × 24, waits for New game, and has no music', async ({
  octet,
}) => {
  const term = octet('play blocks --preset classic --seed 1', PLAIN);
  await term.shows('or press ←↓→');
  expect(term.screen).not.toContain('Music');
  await term.clickOn('[ New game ]');
  await term.hides('or press');
  term.press(...Array(28).fill('down'));
  await expect.poll(() => rowsOf(term).at(-1)).toMatch(/[█▂▄▆]/);
  term.press(' ');
  await term.shows('Paused');
});

test('a dig ends with its figures, and the shortest keys for a fault', async ({ octet }) => {
  const term = octet('play blocks --preset dig --seed 1', PLAIN);
  await term.shows(/To go[^]*10/);
  term.press('left', 'right', ...Array(12).fill(' '));
  await term.showsTheEnd();
  await term.clickOn('Speed and finesse');
  await term.shows(/Faults +1[^]*from column \d \(1×\)[^]*\[\][^]*Hard drop/);
});

test('two people have a well and keys each', async ({ octet }) => {
  const term = octet('play blocks --preset versus', PLAIN);
  await newGame(term, { 'Player 2': 'Person' }, '1');
  await term.shows(/V Turn.*\. Turn/);
  await term.clickOn('[ Start ]');
  await term.hides('[ Start ]');
  await term.hides(/┃[ ·]+ \d [ ·]+┃/);
  const column = ghostColumn(term);
  term.press('a', 'right', 'right');
  await ghostIsAt(term, column - 1, 0);
  await ghostIsAt(term, column + 2, 1);
});

test('resizing pauses and redraws, in ASCII too', async ({ octet }) => {
  const term = octet('play blocks --seed 1 --ascii', PLAIN);
  await term.shows(/\[\][^]*::[^]*\+-{20}\+/);
  term.press('left');
  await term.shows('Pieces/s');
  term.resize(30, 10);
  await term.shows(/40\s+x\s+14/);
  term.resize(120, 48);
  await term.shows(/Paused[^]*\+-{40}\+/);
  expect(term.output).not.toMatch(/\P{ASCII}/u);
});

test('in every palette the pieces stand out, on a background of their own', async ({ octet }) => {
  for (const env of [{}, { COLORTERM: '' }, { COLORTERM: '', TERM: 'xterm' }]) {
    const term = octet('play blocks --seed 1', { env });
    await term.shows('Menu');
    const backOf = ({ x, y }) => term.emulator.buffer.active.getLine(y).getCell(x);
    const [piece, empty] = ['▕', '·'].map((sign) => backOf(term.find(sign)));
    expect([piece.isBgDefault(), empty.isBgDefault()]).toEqual([false, false]);
    expect(piece.getBgColor()).not.toBe(empty.getBgColor());
  }
});

test('a position is painted and played, and its piece is taken back', async ({ octet }) => {
  const term = octet('play blocks --preset practice', PLAIN);
  await term.shows('Practice');
  term.press('escape');
  await term.clickOn('Edit the position');
  await term.shows('Page 1 of 1');
  term.press(' ', 'right', 'right', ' ');
  await term.shows('XX ·()');
  term.press('enter');
  await term.shows('┃XX ·XX');
  term.press(' ');
  await term.shows(/\[\][^\n]*┃[^\n]*\n[^\n]*┗/);
  term.press('u');
  await term.hides(/\[\][^\n]*┃[^\n]*\n[^\n]*┗/);
});
