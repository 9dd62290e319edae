import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { listen, pageFiles } from '../src/server/static.ts';
import { slideAbout } from './boards.ts';
import { expect, test } from './fixtures.ts';

const GAMES = readdirSync('src/games', { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'testing')
  .map(({ name }) => name);

test('every game is in sight, and keys walk the menu', async ({ page, player }) => {
  await page.goto('/');
  const cards = page.locator('.card');
  await expect(cards).toHaveCount(GAMES.length);
  await expect(cards.last()).toBeInViewport({ ratio: 1 });
  const expectFocusAfter = async (keys, name) => {
    await player.press(...keys);
    await expect(page.getByRole('link', { name })).toBeFocused();
  };
  await expectFocusAfter([], 'Play: Fifteen');
  await expectFocusAfter(['ArrowDown'], 'Play: Pairs');
  await expectFocusAfter(['p'], 'Play: Pegs');
  await expectFocusAfter(['P', 'ArrowRight'], 'Rules: Pairs');
  await expectFocusAfter(['ArrowUp', 'ArrowUp', 'ArrowDown', 's'], 'Rules: Snake');
  await player.press('Enter');
  await expect(page.getByRole('heading', { name: 'Ways to play' })).toBeVisible();
  await expectFocusAfter(['Escape'], 'Play: Snake');
});

test('a click anywhere on a card starts play, and only then is the game fetched', async ({
  page,
  player,
}) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('/');
  const picture = await page.locator('.card[data-game=pegs] .miniature').boundingBox();
  expect(fetched.join()).not.toMatch(/pegs|snake/);
  await page.mouse.click(picture.x + 30, picture.y + 30, { delay: 150 });
  await player.seated();
  expect(fetched.join()).toMatch(/pegs/);
  expect(fetched.join()).not.toMatch(/snake/);
});

for (const game of GAMES) {
  test(`${game} has its rules, New game and settings, and fits every screen`, async ({
    page,
    player,
  }) => {
    await player.open(game);
    for (const [item, heading] of [
      ['Rules', 'Ways to play'],
      ['New game', 'New game'],
      ['Settings', /Keys/],
    ]) {
      await player.button('Menu').click();
      await page.getByRole('dialog').getByRole('button', { name: item }).click();
      await expect(page.getByRole('heading', { name: heading }).first()).toBeVisible();
      await player.press('Escape');
      await expect(page.getByRole('dialog')).toHaveCount(0);
    }
    for (const [width, height] of [
      [390, 844],
      [844, 390],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(page.locator('.board-space > *').first()).toBeInViewport({ ratio: 0.99 });
      await expect(player.button('Menu')).toBeInViewport({ ratio: 1 });
    }
  });
}

test('Quit asks first in mid-game, and takes a letter for an answer', async ({ page, player }) => {
  await player.open('fifteen');
  await slideAbout(player, 2);
  await player.press('Escape', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter');
  await expect(page.getByRole('dialog', { name: 'Leave this game?' })).toBeVisible();
  await player.press('n');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await player.button('Back').click();
  await player.press('y');
  await expect(page.getByRole('link', { name: 'Continue: Fifteen' })).toBeFocused();
});

test('the focus goes back to the board with a tip', async ({ page, player }) => {
  await player.open('rex');
  await player.button('Next tip').press('Enter');
  await expect(page.locator('.tip')).toContainText('Touch another ball');
  await expect(page.getByRole('main')).toBeFocused();
});

test('tips show the first time only', async ({ page, player }) => {
  await player.open('pegs');
  await expect(page.locator('.tip')).toContainText('Jump a peg');
  await player.button('Close the tips').click();
  await expect.poll(async () => (await player.stored()).settings).toContain('pegs/tip');
  await page.reload();
  await player.seated();
  await expect(page.locator('.tip')).toHaveCount(0);
});

test('the colours follow the system until a theme is chosen', async ({ page, player }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(19, 22, 30)');
  await player.button('Settings').click();
  await player.button('Light').click();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(246, 239, 226)');
});

test('the built page works from a subfolder of a static host, worker and all', async ({
  page,
  player,
}) => {
  const files = pageFiles('dist/web');
  const inFolder = (request, response) => {
    request.url = request.url.startsWith('/my/games/')
      ? request.url.slice('/my/games'.length)
      : '/absent';
    files(request, response);
  };
  const server = await listen(inFolder, '127.0.0.1', [0]);
  await page.goto(`http://127.0.0.1:${server.address().port}/my/games/#/pairs`);
  await player.newGame([['Player 1', 'Perfect']]);
  await expect(page.locator('[data-marked], [data-up]').first()).toBeVisible();
  server.closeAllConnections();
  await once(server.close(), 'close');
});
