import { readFile } from 'node:fs/promises';
import { firstGameCave, gdsOf } from '../src/games/caves/testing/gds.ts';
import { expect, test } from './fixtures.ts';
import { dig } from './miner.ts';

const cave = (name, row, more = '') => `[cave]
Name=${name}
Size=7 3
FrameTime=150
HatchingDelay=1
DiamondsRequired=1
DiamondValue=5
CaveTime=50 40 30 20 10
[map]
WWWWWWW
${row}
WWWWWWW
[/map]
${more}
[/cave]
`;

const REPLAY = '[replay]\nPlayer=Tester\nSuccess=true\nMovements=.9 r4\n[/replay]';
const setOf = (...caves) =>
  `[BDCFF]\nVersion=0.5\n[game]\nName=Burrows\nAuthor=<b>Tester</b>\nMood=damp\n${caves.join('')}[/game]\n[/BDCFF]\n`;
const BURROWS = setOf(
  cave('Porch', 'WP.d.XW', REPLAY),
  cave('Odd One', 'WP.d.XW', '[objects]\nPoint=2 1 VOODOO\n[/objects]'),
  cave('Cellar', 'WPd..XW'),
);

async function drop(page, name, content) {
  await page.goto('/');
  await expect(page.locator('.card').first()).toBeVisible();
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...Buffer.from(content)] },
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

test('a dropped set is played at a difficulty, past a cave that Octet lacks something for', async ({
  page,
  player,
}) => {
  await player.takeClock();
  await drop(page, 'burrows.bd', BURROWS);
  await expect(page.getByText('3 caves by <b>Tester</b>')).toBeVisible();
  await expect(player.button('Play 2: Odd One')).toContainText('Octet does not know: “VOODOO”.');
  await expect(player.button('Play 2: Odd One')).toBeDisabled();
  await page.getByRole('group', { name: 'Difficulty' }).getByText('3').click();
  await player.button('Play 1: Porch').click();
  await expect(player.figure('seconds')).toHaveText('30');
  await dig(player, '.9 r4');
  await player.seesTheEnd();
  await player.button('Next cave').click();
  await expect(page.locator('.bar')).toContainText('Burrows · 3. Cellar · 3');

  await page.goto('/#/caves/choose');
  await page.reload();
  await page.getByRole('link', { name: 'Burrows 3 caves by <b>Tester</b>' }).click();
  await expect(page.getByRole('img', { name: /^Best score/ })).toHaveCount(1);
});

test('a .gds set is played, and goes on after a reload that must fetch its rules', async ({
  page,
  player,
}) => {
  await player.takeClock();
  const doll = [0x3c, 5, 5];
  await drop(page, 'Old_Pits.gds', gdsOf('BD1', firstGameCave(...doll), firstGameCave()));
  await player.button('Play 1: Cave A').click();
  await expect(page.locator('.bar')).toContainText('Old Pits');
  await player.seated();
  await dig(player, '.30 r .2');
  await expect(player.figure('score')).toHaveText('7');
  await player.press('KeyP');
  await page.reload();
  await expect(player.figure('score')).toHaveText('7');
  await expect(page.getByRole('img', { name: /column 3, row 2/ })).toBeAttached();
});

test('a replay inside a file is watched', async ({ page, player }) => {
  await player.takeClock();
  await drop(page, 'burrows.bd', BURROWS);
  await player.button('Watch a replay of Porch').click();
  await player.waitFor(page.getByText('Out with the diamonds!'));
  await player.press('Escape');
  await expect(player.button('Play 1: Porch')).toBeFocused();
});

test('a set is kept once, saved with all its lines, removed and brought back', async ({
  page,
  player,
}) => {
  for (const text of [BURROWS, BURROWS, setOf(cave('Other', 'WP.d.XW'))]) {
    await drop(page, 'burrows.bd', text);
    await expect(player.button('Remove')).toBeVisible();
  }
  await expect(page.getByRole('heading', { name: 'Burrows (2)' })).toBeVisible();
  await player.button('Remove').click();
  await player.press('y');
  await expect(page.locator('.cave-sets a')).toHaveCount(1);
  await page.locator('.cave-sets a').click();
  const saving = page.waitForEvent('download');
  await player.button('Save as a file').click();
  expect(await readFile(await (await saving).path(), 'utf8')).toBe(BURROWS);
  await player.button('Back').click();
  await player.button('Undo deleting Burrows (2)').click();
  await expect(page.locator('.cave-sets a')).toHaveCount(2);
});

test('the pencil leads back to its draft, and leaving the editor back to the set', async ({
  page,
  player,
}) => {
  await drop(page, 'burrows.bd', BURROWS);
  await player.button('Open Cellar in the editor').click();
  await player.button('Cellar').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Vault');
  await player.press('Enter');
  await player.button('Leave the editor').click();
  await expect(player.button('Play 3: Cellar')).toBeFocused();
  await player.button('Open Cellar in the editor').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Vault');
});

test('cards name what is wrong, replays how they end, and an encoding mends the letters', async ({
  page,
  player,
}) => {
  const shareText = REPLAY.replace('r4', 'r');
  const text = setOf(cave('Entrée', 'WP.d.XW', `${shareText}\n${REPLAY}`), cave('Stub', 'WP.d'));
  await drop(page, 'old.bd', Buffer.from(text, 'latin1'));
  await expect(page.locator('.cave-card')).toContainText([
    /could not be read/,
    /too short.*no exit/,
  ]);
  await page.getByRole('combobox', { name: 'Encoding' }).selectOption('windows-1252');
  await player.button('Watch a replay of Entrée').click();
  await expect(page.locator('.cave-replay span')).toContainText([
    /^does not reach/,
    /^reaches the exit/,
  ]);
});

test('a file that does not open is called what it is', async ({ page, player }) => {
  await drop(page, 'packed.gds', 'GDashBD1\u0001');
  await expect(player.notices).toContainText(/packed.gds: .*cut off/);
  await drop(page, 'torn.map', [9, 9, 1]);
  await expect(player.notices).toContainText(/torn.map: .*damaged/);

  const asking = page.waitForEvent('filechooser');
  await player.button('Open a .bd, .gds or .zip file').click();
  const chooser = await asking;
  // iOS greys out files under a filter of endings that it does not know.
  expect(await chooser.element().evaluate((input) => input.accept)).toBe('');
  await chooser.setFiles({
    name: 'photo.png',
    mimeType: '',
    buffer: Buffer.from('\x89PNG', 'latin1'),
  });
  await expect(player.notices).toContainText('photo.png: This is a picture.');
});

test('a file with no cave is refused by name', async ({ page, player }) => {
  await drop(page, 'notes.bd', 'Buy milk');
  await expect(player.notices).toContainText('notes.bd: The file holds no cave');
  await expect(page.getByRole('heading', { name: 'Choose a cave' })).toBeVisible();
});

test('of hundreds of caves, only those near the screen are built', async ({ page, player }) => {
  const caves = Array.from({ length: 200 }, (_, index) => cave(`Pit ${index + 1}`, 'WP.d.XW'));
  await drop(page, 'many.bd', setOf(...caves));
  const last = page.locator('.cave-card').last();
  await expect(page.locator('.cave-card canvas').first()).toBeVisible();
  await last.scrollIntoViewIfNeeded();
  await expect(last.locator('canvas')).toBeVisible();
  expect(await page.locator('.cave-card canvas').count()).toBeLessThan(60);
  await last.getByRole('button', { name: /^Play/ }).click();
  await player.seated();
  await expect(page.locator('.bar')).toContainText('Pit 200');
});
