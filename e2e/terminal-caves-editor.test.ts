import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { rowsOf } from '../src/games/caves/cave.ts';
import { unpackCave } from '../src/games/caves/editor/link.ts';
import { caveOf } from '../src/games/caves/files/build.ts';
import { readSet } from '../src/games/caves/files/set.ts';
import { expect, test } from './console.ts';
import { caveText, MINER, PLAIN, walk, writeCaves } from './terminal-miner.ts';

const SAVE = '\u0013';
const SHIFT_RIGHT = '\u001b[1;2C';
const ROOM = ['WWWWWWWW', 'WP.....W', 'W......W', 'W.....XW', 'WWWWWWWW'];

const setIn = (home, file) => readSet(readFileSync(path.join(home, file)));

/** Where the cells are on the screen, found by the miner's. */
function cellsOn(term, miner) {
  const { x, y } = term.find(MINER);
  return (column, row) => ({ x: x + 2 * (column - miner.x), y: y + row - miner.y });
}

async function save(term) {
  term.press(SAVE);
  await term.shows('Saved as');
}

test('a new cave is drawn by mouse, won, and saved with its run', async ({ octet, home }) => {
  const term = octet('cave edit pit.bd');
  await term.shows(/pit pit\.bd\*[^]*Ready to play/);
  const at = cellsOn(term, { x: 2, y: 2 });
  term.click(term.find(' Rectangle'));
  term.click(at(1, 1), at(4, 2), at(7, 3));
  await term.shows('The exit is walled off');
  await term.clickOn('Pencil');
  term.click(term.find('Diamond '));
  term.click(at(3, 2), at(4, 2));
  term.click(term.find('Exit'));
  term.click(at(5, 2));
  await term.shows(/Diamonds 2 of 2[^]*Ready to play/);

  await term.clickOn('P Play');
  await term.shows('Diamonds 0 / 2');
  await walk(term, 'r3');
  await term.shows('Out with the diamonds!');
  await term.showsTheEnd();
  await term.clickOn('Back to the editor');
  await term.clickOn('Save');
  await term.shows(/pit\.bd [^]*Saved as/);
  const [entry] = setIn(home, 'pit.bd').caves;
  expect(
    rowsOf(caveOf(entry))
      .slice(1, 4)
      .map((row) => row.slice(0, 9)),
  ).toEqual(['Wwwwwwww.', 'WwPddX.w.', 'Wwwwwwww.']);
  expect(entry.recordings).toMatchObject([{ success: true }]);

  // Typed ahead, each key must reach the dialog that it is meant for.
  term.press('kloctet.example/games\rs\r');
  await term.shows(/Saved as.*pit\.txt/);
  await term.shows('It carries your winning run');
  const [page, packed] = readFileSync(path.join(home, 'pit.txt'), 'utf8')
    .trim()
    .split('#/caves/try/');
  expect(page).toBe('http://octet.example/games/');
  expect(await unpackCave(packed)).toMatchObject({
    cave: { name: 'pit' },
    proof: expect.any(String),
  });
});

test('keys draw, copy and name one cave of a set, and spare the others', async ({
  octet,
  home,
}) => {
  writeCaves(home, 'set.bd', 'Rooms', caveText('One', ROOM), caveText('Two', ROOM));
  const term = octet('cave edit set.bd', PLAIN);
  await term.shows(/Rooms +2 caves/);
  term.press('down', 'enter');
  await term.shows('Player at 2, 2');
  term.press('right', '5', ' ', 'right', '6', SHIFT_RIGHT, 'down');
  term.press('s', 'up', ' ', 'left', 'left', ' ', 'c', 'down', 'v', 'x', 'escape');
  term.press('l', '3', 'down', ' ', 'right', 'right', ' ');
  term.press('n', 'enter', 'fold', 'enter');
  await term.shows(/Name +Twofold/);
  term.press('down', 'enter', '9', 'enter');
  await term.shows(/Diamonds needed +◂ 9/);
  term.press('escape');
  await term.shows('The quota is 9');
  await save(term);
  const [one, two] = setIn(home, 'set.bd').caves.map((entry) => caveOf(entry));
  expect(rowsOf(one)).toEqual(ROOM);
  expect(two).toMatchObject({ name: 'Twofold', quota: 9 });
  expect(rowsOf(two).slice(1, 4)).toEqual(['WPrdd..W', 'W.ddr..W', 'W.www.XW']);
});

test('paint, shrink, play, return and undo twice give the map back', async ({ octet, home }) => {
  const file = path.join(home, 'room.map');
  const original = Buffer.from([
    8,
    5,
    ...ROOM.join('')
      .split('')
      .map((cell) => ' .wWrdNPX'.indexOf(cell)),
  ]);
  writeFileSync(file, original);
  const term = octet('cave edit room.map', PLAIN);
  await term.shows('Size 8 × 5');
  term.press('right', ' ', 'g', 'left', 'left', 'up', 'enter');
  await term.shows(/Size 6 × 5[^]*██@@==/);
  await save(term);
  expect(readFileSync(file)).toHaveLength(2 + 6 * 5);
  term.press('p');
  await term.shows('Back to the editor');
  term.press('down');
  await term.shows('██  ▒▒');
  term.press('escape', 'u', 'u');
  await term.shows('Size 8 × 5');
  await save(term);
  expect(readFileSync(file)).toEqual(original);
});

test('a draft outlives the process, and a changed file is not replaced unasked', async ({
  octet,
  home,
}) => {
  writeCaves(home, 'room.bd', 'Room', caveText('Attic', ROOM));
  const term = octet('cave edit room.bd', PLAIN);
  await term.shows('Attic');
  term.press('right', '5', ' ');
  await term.shows('@@()');
  writeFileSync(path.join(home, 'room.bd'), 'newer');
  term.press(SAVE);
  await term.shows('The file has changed.');
  term.press('n');
  await term.hides('The file has changed.');
  term.pty.kill('SIGKILL');
  await term.exit;
  expect(readFileSync(path.join(home, 'room.bd'), 'utf8')).toBe('newer');

  const game = octet('play caves', PLAIN);
  await game.shows(MINER);
  game.press('p', 'escape');
  await game.clickOn('Cave editor');
  await game.shows(/Attic[^]*@@\(\)/);
  game.press('escape', 'up', 'enter');
  await game.shows('Caves First Light');
});
