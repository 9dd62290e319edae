import { packDeck } from '../src/games/pairs/deck-link.ts';
import { slideAbout, tilesOn } from './boards.ts';
import { expect, test } from './fixtures.ts';
import { Player } from './player.ts';

test('each game resumes after its tab is killed, a real-time one paused', async ({
  context,
  page,
  player,
}) => {
  await player.takeClock();
  await player.open('fifteen');
  await slideAbout(player, 3);
  await player.open('pegs');
  await expect(player.figure('pegs')).toBeVisible();
  await player.press('ArrowUp', 'ArrowUp', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter');
  await player.open('pairs');
  await expect(page.locator('.pairs-mark')).toBeVisible();
  await player.press('ArrowRight', 'Enter');
  await player.open('snake');
  await expect(page.locator('canvas')).toBeVisible();
  await player.press('ArrowUp');
  await player.wait(1200);
  await player.stored();
  await page.close({ runBeforeUnload: false });

  const later = new Player(await context.newPage());
  await later.page.goto('/');
  await expect(later.page.getByRole('link', { name: /^Continue/ })).toHaveCount(4);
  await later.launch('Fifteen');
  await expect(later.figure('moves')).toHaveText('3');
  await later.launch('Pegs');
  await expect(later.figure('pegs')).toHaveText('43');
  await later.launch('Pairs');
  await expect(later.page.locator('.playing-card').nth(1)).toHaveAttribute('data-up');
  await later.launch('Snake');
  await expect(later.page.getByRole('heading', { name: 'Paused' })).toBeVisible();
});

test('a page that is left in the instant of a move keeps that move', async ({ page, player }) => {
  await player.open('fifteen?seed=1');
  await Promise.all([
    page.waitForEvent('load'),
    page.evaluate(() => {
      for (const type of ['keydown', 'keyup'])
        dispatchEvent(new KeyboardEvent(type, { code: 'ArrowLeft', key: 'ArrowLeft' }));
      // A transaction that never ends, as a slow disk would seem, holds back all that follow it.
      const put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...given) {
        const hold = () => this.count().addEventListener('success', hold);
        hold();
        return put.apply(this, given);
      };
      dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowRight', key: 'ArrowRight' }));
      location.reload();
    }),
  ]);
  await expect(player.figure('moves')).toHaveText('2');
});

test('a slip onto New game is undone', async ({ page, player }) => {
  await player.open('fifteen');
  await slideAbout(player, 20);
  const tiles = await tilesOn(page);
  await player.newGame();
  await expect(player.figure('moves')).toHaveText('0');
  await player.press('u');
  await expect(player.figure('moves')).toHaveText('20');
  expect(await tilesOn(page)).toEqual(tiles);
});

test('a damaged save gives a fresh start, and the other saves stay', async ({ page, player }) => {
  await player.open('fifteen');
  await slideAbout(player, 3);
  await page.goto('/');
  await expect(page.getByRole('link', { name: 'Continue: Fifteen' })).toBeVisible();
  const cutOff = '{"version":1,"data":{"assisted":fa';
  await player.stored({ 'save/pegs': cutOff });
  await player.open('pegs');
  await expect(player.notices).toContainText('The saved game could not be read');
  await expect(player.figure('pegs')).toHaveText('44');
  expect(Object.values(await player.stored())).toContain(cutOff);
  await player.open('fifteen');
  await expect(player.figure('moves')).toHaveText('3');
});

for (const [trouble, breakStorage] of Object.entries({
  'lets Octet store nothing': () => {
    Object.defineProperty(globalThis, 'indexedDB', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  },
  'storage is full': () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
})) {
  test(`play goes on when told “${trouble}”`, async ({ page, player }) => {
    await page.addInitScript(breakStorage);
    await player.open('fifteen');
    await expect(player.notices).toContainText(trouble);
    await slideAbout(player, 4);
    await player.button('Back').click();
    await player.press('y');
    await page.getByRole('link', { name: 'Continue: Fifteen' }).click();
    await expect(player.figure('moves')).toHaveText('4');
  });
}

test('a second tab takes the game over, and the first can take it back', async ({
  context,
  page,
  player,
}) => {
  const savedMoves = async () => (await player.savedReplay('fifteen')).log.length;
  await player.open('fifteen');
  await slideAbout(player, 3);
  await expect.poll(savedMoves).toBe(3);
  const other = new Player(await context.newPage());
  await other.open('fifteen');
  await expect(page.getByRole('alert')).toContainText('open in another tab');
  await slideAbout(other, 2);
  await expect.poll(savedMoves).toBe(5);
  await player.button('Play here instead').click();
  await expect(player.figure('moves')).toHaveText('5');
  await expect(other.page.getByRole('alert')).toContainText('open in another tab');
});

test('lasting storage is asked for once there is something to lose, and a refusal offers a backup', async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => !(globalThis.hasAsked = true);
  });
  const hasAsked = () => page.evaluate(() => globalThis.hasAsked);
  const warning = page.locator('.launcher-banner');
  await player.launch('Fifteen');
  expect(await hasAsked()).toBeUndefined();
  await slideAbout(player, 1);
  await expect.poll(hasAsked).toBe(true);

  await page.goBack();
  const download = page.waitForEvent('download');
  await warning.getByRole('button', { name: /backup/ }).click();
  expect((await download).suggestedFilename()).toMatch(/octet-backup\.json$/);
  await warning.getByRole('button').last().click();
  await expect(warning).toBeHidden();
});

test("a game of Pairs that a deck's link has replaced is taken up from the menu", async ({
  page,
  player,
}) => {
  const cards = page.locator('.playing-card');
  await player.open('pairs?preset=classic');
  await cards.first().click();
  await expect.poll(async () => (await player.savedReplay('pairs')).log).toHaveLength(1);
  const pairs = [...'abcdef'].map((letter) => [letter, `${letter}2`]);
  await page.goto(`/#/pairs/deck/${await packDeck({ name: 'Letters', pairs })}`);
  await player.button('Keep it, and start a game').click();
  await expect(cards).toHaveCount(12);
  await player.button('Menu').click();
  await player.button('Unfinished games').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Classic/ })
    .click();
  await expect(cards).toHaveCount(56);
  expect((await player.savedReplay('pairs')).log).toHaveLength(1);
});
