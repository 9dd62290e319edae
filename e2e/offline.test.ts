import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { GAME_IDS } from '../src/games/catalogue.ts';
import { listen, pageFiles } from '../src/server/static.ts';
import { slideAbout } from './boards.ts';
import { test as base, expect } from './fixtures.ts';

/** A server of the test's own, for a copy of the page, which can be stopped and started again. */
const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern for dependencies.
  host: async ({}, use) => {
    const folder = mkdtempSync(path.join(tmpdir(), 'octet-page-'));
    cpSync('dist/web', folder, { recursive: true });
    let files = pageFiles(folder);
    const server = await listen((...asked) => files(...asked), '127.0.0.1', [0]);
    const stop = async () => {
      server.closeAllConnections();
      if (server.listening) await once(server.close(), 'close');
    };
    const release = () => {
      const [page, worker] = ['index.html', 'sw.js'].map((name) => path.join(folder, name));
      const edit = (file, from, to) =>
        writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
      edit(worker, /(?<=index\.html",revision:")/, 'next');
      edit(page, '<title>', '<!-- the next version --><title>');
      files = pageFiles(folder);
    };
    await use({ address: `http://127.0.0.1:${server.address().port}/`, stop, release });
    await stop();
    rmSync(folder, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.address),
});

test.use({ serviceWorkers: 'allow' });

async function visitLauncher(page) {
  await page.goto('/');
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null, undefined, {
    timeout: 60_000,
  });
}

test('after one visit to the launcher, all plays with the server gone', async ({
  page,
  player,
  host,
}) => {
  await visitLauncher(page);
  const tools = await page.context().newCDPSession(page);
  expect((await tools.send('Page.getAppManifest')).errors).toEqual([]);
  await host.stop();
  await tools.send('Network.clearBrowserCache');

  await page.reload();
  for (const game of GAME_IDS) {
    await page.locator(`a[href="#/${game}"]`).click();
    await player.seated();
    await page.goto('/#/');
  }
  await player.open('pegs');
  await player.press('h');
  await expect(page.locator('.advice').getByRole('paragraph')).toBeVisible();
  await page.goto('/#/caves/edit');
  await expect(page.getByRole('button', { name: /Pencil/ })).toBeVisible();

  await page.goto('/#/snake/learn/queue?step=5');
  await player.button('Just show me').click();
  await player.button('To the end').click();
  await expect(page.locator('.lesson-note')).toContainText('Up to length 100');
});

test('an update waits for the launcher, is only offered, and keeps the game', async ({
  page,
  player,
  host,
}) => {
  await visitLauncher(page);
  await player.open('fifteen');
  await slideAbout(player, 3);
  await page.evaluate(() => (window.isSameVisit = true));

  host.release();
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const { installing } = registration;
    if (installing) await new Promise((done) => installing.addEventListener('statechange', done));
  });
  await slideAbout(player, 2);
  await expect(player.figure('moves')).toHaveText('5');
  await expect(player.button('Update')).toBeHidden();

  await page.goto('/#/');
  await expect(player.button('Update')).toBeVisible();
  expect(await page.evaluate(() => window.isSameVisit)).toBe(true);
  await Promise.all([page.waitForEvent('load'), player.button('Update').click()]);
  expect(await page.content()).toContain('the next version');
  await page.getByRole('link', { name: 'Continue: Fifteen' }).click();
  await expect(player.figure('moves')).toHaveText('5');
});
