import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readSet } from '../src/games/caves/files/set.ts';
import { expect, test } from './console.ts';
import { caveText, MINER, PLAIN, walk, writeCaves } from './terminal-miner.ts';

const DOORSTEP = ['WWWWWW', 'WP.dXW', 'WWWWWW'];
const SHIFT_RIGHT = '\u001b[1;2C';

/** A tunnel with a clock, by which a test can tell that steps have gone by. */
async function inTunnel(octet, home, tunnel, options = {}) {
  const rows = ['W'.repeat(tunnel.length), tunnel, 'W'.repeat(tunnel.length)];
  writeCaves(home, 'tunnel.bd', 'Tunnel', caveText('', rows, { keys: ['CaveTime=900'] }));
  const term = octet('play caves --file tunnel.bd', { ...PLAIN, ...options });
  await term.shows(MINER);
  return term;
}

async function nextSecond(term) {
  const left = () => Number(/Time left (\d+)/.exec(term.screen)?.[1]);
  const before = left();
  await expect.poll(left, { intervals: [20] }).toBeLessThan(before);
}

test('the first cave is won, and leads to the next and to the chooser', async ({ octet }) => {
  const term = octet('play caves');
  await term.shows(/First Light[^]*Dig for diamonds[^]*@@/);
  await walk(term, 'r4 d r5 d l2 d3 r d r2 d2 r13');
  await term.shows(/Out with the diamonds![^]*\[ Next cave \]/);
  term.press('enter');
  await term.shows('Caves Old Workings');
  term.press('escape');
  await term.shows(/You gave up[^]*\[ Play again \] +Choose a cave +Course +Watch a solution/);
  await term.clickOn('Watch a solution');
  await term.shows('Caves Replay');
  term.press('escape');
  await term.clickOn('Choose a cave');
  await term.shows(/1 of 20 won[^]*First Light +★ 100[^]*▸ 2 Old Workings/);
  term.press('up', 'w');
  await term.shows('Caves Replay');
  term.press('\u001b[F');
  await term.shows('Out with the diamonds!');
  term.press('escape');
  await term.clickOn('Barrows');
  await term.clickOn('▸ 3 Barrows');
  await term.shows('Caves Barrows');
});

test('a set opens by its path, stays, and keeps its names as text', async ({ octet, home }) => {
  writeCaves(
    home,
    'set.bd',
    'Mine\u001b]0;title\u0007s',
    caveText('One\u001b[5m 洞窟', DOORSTEP),
    caveText('Maze', ['WWWW', 'WP%W', 'WWWW'], { classic: false }),
    caveText('Three', DOORSTEP, { classic: false, keys: ['DiamondsRequired=1'] }),
  );
  const term = octet('play caves --file set.bd');
  await term.shows(/3 caves[^]*One \[5m 洞窟[^]*Maze +!/);
  term.press('down');
  await term.shows('has a character that');
  term.press('up', 'enter');
  await term.shows(MINER);
  await walk(term, 'r3');
  await term.clickOn('[ Next cave ]');
  await term.shows('3. Three');
  expect(term.output).not.toContain('\u001b]');
  expect(term.output).not.toContain('\u001b[5m');
  term.press('q');
  await term.exit;

  const later = octet('play caves');
  await later.shows('3. Three');
  later.press('p', 'escape');
  await later.clickOn('Choose a cave');
  await later.shows(/One.* ★ 10[^]*▸ 3 Three/);
  later.press('s', '\u0015copy.bd', 'enter');
  await later.shows('Saved as');
  expect(readSet(readFileSync(path.join(home, 'copy.bd'))).caves).toHaveLength(3);
  later.press('x', 'y');
  await later.shows('The campaign');
  later.press('u');
  await later.shows(/3 caves[^]*Three/);
});

test('a set gets its letters from the encoding that is chosen, and its draft is listed', async ({
  octet,
  home,
}) => {
  writeCaves(home, 'old.bd', 'Old', caveText('Entrée', DOORSTEP), caveText('Two', DOORSTEP));
  const file = path.join(home, 'old.bd');
  writeFileSync(file, readFileSync(file, 'utf8'), 'latin1');
  const term = octet('play caves --file old.bd', PLAIN);
  await term.shows('Some letters could not be read');
  term.press('c');
  await term.shows('Which encoding');
  term.press('down', 'enter');
  await term.shows('1 Entrée');
  term.press('e');
  await term.shows('Player at 2, 2');
  term.press('escape');
  await term.clickOn('Caves of this set');
  await term.shows('Add a cave');
  term.press('x');
  await term.shows(/1 cave[^]*Undo delete/);
  term.press('u');
  await term.shows(/2 caves[^]*1 Entrée/);
  term.press('enter');
  await term.shows('Player at 2, 2');
  term.press('escape');
  await term.clickOn('Leave the editor');
  await term.shows('Sets');
  term.press('left');
  await term.shows(/Your caves.*2 caves[^]*Entrée[^]*Two/);
});

test('a bad file is named with its cause, and a foreign map is asked about', async ({
  octet,
  home,
}) => {
  writeFileSync(path.join(home, 'short.map'), Uint8Array.of(3, 3, 1));
  const refused = octet('play caves --file short.map');
  expect(await refused.exit).toBe(1);
  await refused.shows('short.map: The file is cut off');

  const rows = ['######', '#a..b#', '######'];
  writeFileSync(path.join(home, 'other.map'), `\u0006\u0003${rows.join('')}`);
  const term = octet('play caves', PLAIN);
  await term.shows(MINER);
  term.press('p', 'escape');
  await term.clickOn('Open a cave file');
  term.press('none.bd', 'enter');
  await term.shows(/no such file/i);
  term.press('\u0015other.map', 'enter');
  await term.shows(/What is each byte[^]*Byte 46 +Earth/);
  term.press('down', 'left');
  await term.shows(/Byte 46 +Space/);
  term.press('enter');
  await term.shows(/Caves other[^]*██@@ {4}/);
});

test('without releases a press is one step, and Shift or E reaches', async ({ octet, home }) => {
  const term = await inTunnel(octet, home, 'WP..d.d..XW');
  term.press('right');
  await nextSecond(term);
  await term.shows('██  @@..<>');
  term.press(SHIFT_RIGHT);
  await term.shows('██  @@  <>');
  term.press('Ded');
  await term.shows('██    @@  ..<>');
});

test('with releases a tap is one step, and a held key walks until it is let go', async ({
  octet,
  home,
}) => {
  const term = await inTunnel(octet, home, `WP${'.'.repeat(90)}dXW`, { kitty: true, columns: 60 });
  const [down, up] = ['\u001b[1;1:1C', '\u001b[1;1:3C'];
  term.press(down + up);
  await nextSecond(term);
  await term.shows('██  @@..');
  term.press(down);
  // The view has followed him, and the end of the tunnel has left it.
  await term.shows(/^ +@@\.\./m);
  term.press(up, ' ');
  await term.shows(/# +@\.+X#/);
  await nextSecond(term);
  const stopped = term.find('@');
  await nextSecond(term);
  expect(term.find('@')).toEqual(stopped);
});

test('every element has a shape of its own, in ASCII and with no colour', async ({
  octet,
  home,
}) => {
  const things = '.wrdPXbqaMsxve';
  const rows = ['W'.repeat(things.length + 2), `W${things}W`, 'W'.repeat(things.length + 2)];
  writeCaves(home, 'zoo.bd', 'Zoo', caveText('', rows, { classic: false }));
  const term = octet('play caves --ascii --file zoo.bd', PLAIN);
  await term.shows(/Caves Zoo[^]*##\.\.==[^]*Walk/);
  const { x, y } = term.find('##..');
  const shapes = term.lines[y].slice(x, x + 2 * (things.length + 1)).match(/../g);
  expect(new Set([...shapes, '  ']).size).toBe(things.length + 2);
  expect(term.output).not.toMatch(/\P{ASCII}|[34]8;[25];/u);
});

test('a small window pauses the cave, which has its own ground on any terminal', async ({
  octet,
}) => {
  const term = octet('play caves');
  await term.shows(MINER);
  term.press('enter');
  await term.shows('Retry');
  term.resize(30, 10);
  await term.shows(/needs\s+40\s+×\s+12/);
  term.resize(120, 40);
  await term.shows('Paused');
  const line = term.emulator.buffer.active.getLine(term.find('(@@)').y - 2);
  for (let column = 0; column < 120; column++) {
    const cell = line.getCell(column);
    expect([cell.isFgDefault(), cell.isBgDefault()]).toEqual([false, false]);
  }
  term.look();
  term.press('enter');
  await term.hides('Paused');
});
