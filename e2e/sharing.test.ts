import { readFileSync } from 'node:fs';
import { parseReplay } from '../src/engine/replay-file.ts';
import { codeOf } from '../src/play/share-code.ts';
import { linkTo } from '../src/play/sharing.ts';
import { slideAbout, tilesOn } from './boards.ts';
import { withConsole } from './console.ts';
import { expect, test as inBrowser } from './fixtures.ts';
import { ON_FAKE_NETWORK, serve } from './hosting.ts';
import { Player } from './player.ts';

const test = withConsole(inBrowser);

const stored = readFileSync('src/games/pegs/playthroughs/english-v1.json', 'utf8');
const replay = parseReplay(stored);

async function openFile(player, name, text) {
  await player.page.goto('/');
  const chooser = player.page.waitForEvent('filechooser');
  await player.button('Open a file').click();
  await (await chooser).setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
}

test('a game travels as a replay, as a start and as a file', async ({
  page,
  player,
  browser,
  baseURL,
}) => {
  await player.open('fifteen');
  const start = await tilesOn(page);
  await slideAbout(player, 6);
  const played = await tilesOn(page);
  await player.press('Escape');
  await player.button('Share').click();
  const links = page.getByRole('textbox');
  await expect(links).toHaveCount(2);
  await expect(links.first()).toHaveValue(/^octet:fifteen\/watch\//);
  await player.look();
  const download = page.waitForEvent('download');
  await player.button('Save as a file').click();
  const file = readFileSync(await (await download).path(), 'utf8');

  const friend = new Player(await browser.newPage({ baseURL }));
  await friend.paste(await links.first().inputValue());
  await expect.poll(() => tilesOn(friend.page)).toEqual(played);
  await friend.paste(await links.last().inputValue());
  await expect.poll(() => tilesOn(friend.page)).toEqual(start);
  await expect(friend.page).toHaveURL(/#\/fifteen$/);
  await openFile(friend, 'game.octet.json', file);
  await friend.button('Play on').click();
  await expect(friend.button('Menu')).toBeVisible();
  await slideAbout(friend, 1);
  await expect(friend.figure('moves')).toHaveText('7');
  await friend.page.close();
});

test('on loopback Share offers a code, and one step makes it a link for the home network', async ({
  page,
  player,
  home,
  browser,
}) => {
  const server = await serve(['--data', home], ON_FAKE_NETWORK);
  try {
    await page.goto(server.url + (await linkTo(replay, 'play')));
    await player.button('Share').click();
    const field = page.getByRole('textbox', { name: 'The replay' });
    await expect(field).toHaveValue(/^octet:pegs\/watch\//);
    await player.button('Open to my network').click();
    await expect(field).toHaveValue(new RegExp(`^http://127.0.0.2:${server.port}/#/pegs/watch/`));
    const friend = await browser.newPage();
    await friend.goto(await field.inputValue());
    await expect(friend.getByRole('slider', { name: 'Position' })).toBeVisible();
    await friend.close();
  } finally {
    await server.kill();
  }
});

test('a code goes from the terminal to the page and back, and other text is refused', async ({
  page,
  player,
  octet,
}) => {
  const term = octet('play fifteen --seed 7');
  await term.clickOn('Menu');
  await term.clickOn('Share');
  await term.clickOn('The same start');
  await term.shows('octet:fifteen/play/');
  term.press('c');
  const copied = () => /\]52;c;([\w+/=]+)/.exec(term.output)?.[1];
  await expect.poll(copied).toBeDefined();
  const code = atob(copied());

  await player.paste('hello');
  await expect(page.getByRole('alert')).toContainText('A code begins with “octet:”');
  await player.paste(`Try this: ${code}, and good luck`);
  await player.seated();
  await expect.poll(async () => (await player.savedReplay('fifteen')).seed).toBe('7');

  const other = octet('play');
  await other.shows('Paste a code');
  other.press(`\u001b[200~${codeOf(await linkTo(replay, 'watch'))}\u001b[201~`, 'enter');
  await other.shows(/Pegs[^]*Esc Back/);
});

test('the viewer plays, pauses, steps, scrubs and changes speed', async ({ page, player }) => {
  await player.takeClock();
  await page.goto(`/${await linkTo(replay, 'watch')}`);
  await expect(player.figure('pegs')).toHaveText('32');
  await player.wait(1200);
  await player.press('Space');
  await player.painted();
  const paused = Number(await player.figure('pegs').textContent());
  expect(paused).toBeLessThan(32);
  await player.wait(3000);
  await player.press('ArrowRight');
  await expect(player.figure('pegs')).toHaveText(`${paused - 1}`);
  await page.getByRole('slider').fill('0');
  await expect(player.figure('pegs')).toHaveText('32');
  for (const speed of [1, 2, 4]) await player.button(`Speed: ${speed}×`).click();
  await player.button('Play').click();
  await player.wait(3000);
  await expect(player.figure('pegs')).toHaveText(`${replay.result.scores[0]}`);
  await expect(page.getByText('No jump is left')).toBeVisible();
});

test('the end screen leads to the replay and back', async ({ player }) => {
  await player.page.goto(`/${await linkTo(replay, 'play')}`);
  await player.button('Watch replay').click();
  await expect(player.page.getByRole('slider')).toBeVisible();
  await player.press('Escape');
  await player.button('Watch replay').click();
  await expect(player.page.getByRole('slider')).toBeVisible();
  await player.page.goBack();
  await expect(player.endPanel).toContainText('No jump is left');
});

test('a link asks before it replaces a game under way', async ({ page, player }) => {
  await player.open('fifteen');
  await slideAbout(player, 3);
  for (const [answer, moves] of [
    ['No', '3'],
    ['Yes', '0'],
  ]) {
    await page.goto('/#/fifteen?seed=other');
    await player.button(answer).click();
    await expect(player.figure('moves')).toHaveText(moves);
  }
});

test('a bad link says what is wrong, and leaves the saved game alone', async ({ page, player }) => {
  await player.open('pegs');
  await player.press('ArrowUp', 'ArrowUp', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter');
  for (const [hash, message] of [
    [(await linkTo(replay, 'play')).slice(0, -20), 'cut off or damaged'],
    [await linkTo({ ...replay, version: 2 }, 'play'), 'newer Octet'],
    [await linkTo({ ...replay, log: replay.log.slice(1) }, 'watch'), 'breaks the rules'],
    [await linkTo({ ...replay, game: 'chess' }, 'watch'), 'no game called “chess”'],
    ['#/pegs?preset=round', 'no preset “round”'],
  ]) {
    await page.goto(`/${hash}`);
    await expect(page.getByRole('alert')).toContainText(message);
  }
  await player.open('pegs');
  await expect(player.figure('pegs')).toHaveText('43');
});

test('a bad file is named with its fault', async ({ player }) => {
  await openFile(player, 'half.json', stored.slice(0, 150));
  await expect(player.notices).toContainText('half.json: This replay is cut off or damaged.');
  await openFile(player, 'other.json', stored.replace('"pegs"', '"<i>chess</i>"'));
  await expect(player.notices).toContainText('no game called “<i>chess</i>”');
});
