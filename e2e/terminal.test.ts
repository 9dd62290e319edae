import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Match } from '../src/engine/match.ts';
import { definition } from '../src/games/fifteen/index.ts';
import { solveInStages } from '../src/games/fifteen/solver/steady.ts';
import { packDeck } from '../src/games/pairs/deck-link.ts';
import { linkTo } from '../src/play/sharing.ts';
import { arrowsAlong, slideAbout, tilesOn } from './boards.ts';
import { OCTET, withConsole } from './console.ts';
import { expect, test as base } from './fixtures.ts';

const test = withConsole(base);
const keysFor = (tiles) =>
  arrowsAlong(tiles, solveInStages(tiles)).map((key) => key.slice(5).toLowerCase());
const dealt = (seed) => new Match(definition.rules, definition.presets.quick, seed).state.tiles;
const FIRST_JUMP = ['up', 'up', 'enter', 'down', 'down', 'enter'];

test('without a terminal it says so, as wrong usage', () => {
  expect(spawnSync(process.execPath, [OCTET, 'play'], { encoding: 'utf8' })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('needs a terminal'),
  });
});

test('the launcher is worked by arrows, letters and the mouse, and Esc quits', async ({
  octet,
}) => {
  const term = octet('play');
  await term.shows(/Fifteen +\[ Play \][^]*Caves/);
  term.press('p', 'p', 'right');
  await term.shows(/Pegs +Play +\[ Rules \]/);
  term.press('enter');
  await term.shows('Jump peg over peg, and leave as few');
  term.press('escape');
  await term.shows(/Pegs +\[ Play \]/);
  await term.clickOn('Records');
  await term.shows('No records yet.');
  term.press('escape');
  await term.hides('No records yet.');
  await term.clickOn('Snake');
  await term.shows(/Snake Classic[^]*OOO/);
  term.press('escape', 'up', 'enter');
  await term.shows(/Snake +\[ Play \]/);
  term.press('\u001b');
  expect(await term.exit).toBe(0);
});

test('Fifteen is played to its record, watched again, and begun anew', async ({ octet }) => {
  const term = octet('play fifteen --seed keys');
  await term.shows('Moves 0');
  const keys = keysFor(dealt('keys'));
  term.press(...keys);
  await term.shows(/Solved![^]*A new record!/);
  // The buttons move when the review arrives.
  await term.shows('Watch the shortest');
  await term.showsTheEnd();
  await term.clickOn('Watch replay');
  await term.shows('Try it');
  term.press('\u001b[F');
  await term.shows(`Moves ${keys.length}`);
  term.press('escape');
  await term.clickOn('Play again');
  await term.shows('Moves 0');
  term.press('escape', 'up', 'enter');
  await term.shows(`Best: ${keys.length} moves`);
});

test('pegs are dragged and cards are clicked, against a computer in its own thread', async ({
  octet,
}) => {
  const pegs = octet('play pegs');
  await pegs.shows('Pegs 44');
  const centre = pegs.find('○');
  pegs.click({ ...centre, x: centre.x - 10 }, { ...centre, x: centre.x - 5 }, centre);
  await pegs.shows('Pegs 43');

  const pairs = octet('play pairs --seed 1');
  await pairs.shows('Your turn');
  const card = pairs.find('▒');
  pairs.click({ ...card, x: card.x + 11 });
  pairs.click({ x: card.x + 44, y: card.y + 12 });
  await pairs.shows(/bell[^]*apple/);
  await pairs.shows('Attentive is to play');
  await pairs.shows('Your turn');
});

test('a killed process resumes each game, and a real-time one paused', async ({ octet, home }) => {
  for (const [game, keys, before, after] of [
    ['pegs', FIRST_JUMP, 'Pegs 43', 'Pegs 43'],
    ['snake', ['right'], 'Steer', 'Paused'],
  ]) {
    const first = octet(`play ${game}`);
    await first.shows('Menu');
    first.press(...keys);
    await first.shows(before);
    first.pty.kill('SIGKILL');
    await first.exit;
    await octet(`play ${game}`).shows(after);
  }
  writeFileSync(path.join(home, 'save%2Ffifteen.json'), '{"version":1,"da');
  await octet('play fifteen').shows('The saved game could not be read');
  expect(readdirSync(home).filter((name) => name.startsWith('aside'))).toHaveLength(1);
});

test('a second copy takes a game over, and the first does not write over its save', async ({
  octet,
}) => {
  const first = octet('play pegs');
  await first.shows('Pegs 44');
  first.press(...FIRST_JUMP);
  await first.shows('Pegs 43');
  const second = octet('play pegs');
  await second.shows('Pegs 43');
  second.press('down', 'enter', 'up', 'up', 'enter');
  await second.shows('Pegs 42');
  first.press('u');
  await first.shows('open in another copy');
  first.press('q');
  await first.exit;
  await octet('play pegs').shows('Pegs 42');
});

test('a game goes from the browser to the terminal by file, and back', async ({
  octet,
  home,
  page,
  player,
}) => {
  await player.open('fifteen');
  await slideAbout(player, 4);
  const [key] = keysFor(await tilesOn(page));
  await player.press('Escape');
  await player.button('Share').click();
  await expect(player.button('Save as a file')).toBeVisible();
  await player.look();
  const download = page.waitForEvent('download');
  await player.button('Save as a file').click();
  await (await download).saveAs(path.join(home, 'there.json'));

  const term = octet('replay watch there.json');
  await term.clickOn('Play on');
  await term.shows('Move the gap');
  term.press(key, 'escape');
  await term.clickOn('Save as a file');
  term.press('\u0015', 'back.json', 'enter');
  await term.shows('Saved as');

  await page.goto('/');
  const chooser = page.waitForEvent('filechooser');
  await player.button('Open a file').click();
  await (await chooser).setFiles(path.join(home, 'back.json'));
  await player.button('Play on').click();
  await player.button('Yes').click();
  await expect(player.figure('moves')).toHaveText('5');
});

test('a long link is pasted into Open a file', async ({ octet }) => {
  const replay = JSON.parse(readFileSync('src/games/rex/playthroughs/classic-v1.json', 'utf8'));
  const link = `https://example.org/${await linkTo(replay, 'watch')}`;
  expect(link.length).toBeGreaterThan(5000);
  const term = octet('play');
  await term.shows('Fifteen');
  term.press('3');
  await term.shows('or its link');
  term.press(link, 'enter');
  await term.shows(/Rex +Replay/);
});

test('a pasted bot is sent on to the page', async ({ octet }) => {
  const term = octet('play');
  await term.shows('Fifteen');
  term.pty.write('\u001b[200~octet:snake/workshop/eJyr\u001b[201~');
  await term.shows('workshop/eJyr');
  term.press('enter');
  await term.shows('The workshop needs a browser');
});

test('a deck comes by path or link, with wide characters in line and escapes as text', async ({
  octet,
  home,
}) => {
  const words = ['折り紙', '\u001b]0;title\u0007', '\u001b[2Jwipe', 'kő', 'papír', 'olló'];
  writeFileSync(path.join(home, 'odd.txt'), words.join('\n'));
  const term = octet('play pairs --file odd.txt');
  await term.shows('[2Jwipe');
  const edge = (text) => term.lines.find((line) => line.includes(text)).lastIndexOf('│');
  expect(edge('折り紙') + 6).toBe(edge('papír'));
  expect(term.output).not.toContain('\u001b]');
  term.press('enter');
  await term.shows('Traditional');

  const deck = { name: 'Letters', pairs: 'abcdef'.split('').map((each) => [each, each]) };
  const linked = octet(
    `play pairs --file https://example.org/#/pairs/deck/${await packDeck(deck)}`,
  );
  await linked.shows('Traditional');
  expect(readdirSync(home)).toContain('deck%2FLetters.json');

  const missing = octet('play pairs --file absent.txt');
  expect(await missing.exit).toBe(1);
  await missing.shows('absent.txt: There is no such file.');
});

test('a window that is too small pauses with the size needed, and a larger one is used', async ({
  octet,
}) => {
  const term = octet('play snake');
  await term.shows('OOO');
  term.press('right');
  await term.shows('Steer');
  term.resize(30, 10);
  await term.shows(/80\s+×\s+24/);
  term.resize(120, 40);
  await term.shows(/╔═{78}╗[^]*Paused/);
});

test('it draws in ASCII, without colour, and in 16 or 256 colours', async ({ octet }) => {
  const outputOf = async (flags, env) => {
    const term = octet(`play fifteen --seed 1${flags}`, { env });
    await term.shows('Menu');
    return term;
  };
  const plain = await outputOf(' --ascii', { NO_COLOR: '1' });
  expect(plain.output).not.toMatch(/\P{ASCII}|[[;](3\d|4\d|9\d)(;[\d;]+)?m/u);
  expect(plain.screen).toMatch(/\| +14 +\|/);
  expect((await outputOf('', { COLORTERM: '' })).output).toMatch(/38;5;/);
  expect((await outputOf('', { COLORTERM: '', TERM: 'xterm' })).output).not.toMatch(/[34]8;[25];/);
});

test('the bell is off until it is asked for', async ({ octet, home }) => {
  const term = octet('play pegs');
  await term.shows('Pegs 44');
  term.press(...FIRST_JUMP);
  await term.shows('Pegs 43');
  expect(term.output).not.toContain('\u0007');
  term.press('m', 'down', 'enter', 'up', 'up', 'enter');
  await term.shows('Pegs 42');
  expect(term.output).toContain('\u0007');
  expect(readFileSync(path.join(home, 'settings.json'), 'utf8')).toContain('"bell":true');
});
