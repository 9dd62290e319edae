import { solveInStages } from '../src/games/fifteen/solver/steady.ts';
import { arrowsAlong, centreOf, slideAbout, tilesOn } from './boards.ts';
import { expect, PHONE, test } from './fixtures.ts';

test('a game is played from the launcher to its record, and again', async ({ page, player }) => {
  await player.launch('Fifteen');
  await player.newGame(['3 × 3']);
  const tiles = await tilesOn(page);
  const cells = solveInStages(tiles);
  await player.press(...arrowsAlong(tiles, cells));
  await expect(player.endPanel).toContainText('Solved!');
  await expect(player.endPanel).toContainText('A new record!');
  await expect(page.locator('.tile[data-home]')).toHaveCount(8);

  await player.look();
  await player.press('Enter');
  await expect(player.figure('moves')).toHaveText('0');
  await expect(page.locator('.tile')).toHaveCount(8);
  await player.button('Back').click();
  await expect(page.locator('.card[data-game=fifteen]')).toContainText(
    `Best: ${cells.length} move`,
  );
  await player.button('Records').click();
  await expect(page.getByRole('heading', { name: 'Quick · Size: 3 × 3' })).toBeVisible();
});

test('the classic board scrambles in sight until any key', async ({ page, player }) => {
  await player.takeClock();
  await player.open('fifteen?preset=classic&seed=walk');
  await expect(page.locator('.tile[data-home]')).toHaveCount(15);
  await player.wait(3000);
  await player.press('k');
  const stopped = await tilesOn(page);
  await player.wait(3000);
  expect(await tilesOn(page)).toEqual(stopped);
  await player.press(...arrowsAlong(stopped, solveInStages(stopped)));
  await expect(player.endPanel).toContainText(
    'The scramble took 41 steps, and a record needs 100.',
  );
});

test('a typed board is played, and one that cannot be solved is told why', async ({
  page,
  player,
}) => {
  await player.open('fifteen');
  await player.press('n');
  await page.getByText('Type in a board').click();
  const typed = page.getByRole('textbox', { name: 'Type in a board' });
  await typed.fill('1 2 3\n4 5 6\n8 7 0');
  await expect(page.getByRole('alert')).toContainText('cannot be solved');
  await expect(player.button('Start')).toBeDisabled();
  await typed.fill('1,2,3,4,5,6,_,7,8');
  await player.button('Start').click();
  await page.locator('.tile', { hasText: '8' }).click();
  await expect(player.endPanel).toContainText('A typed board sets no record.');
});

test('a pause hides the board and stops the clock', async ({ page, player }) => {
  await player.takeClock();
  await player.open('fifteen');
  await slideAbout(player, 1);
  await player.wait(2000);
  await player.button('Pause').click();
  await player.wait(30_000);
  await expect(page.locator('.curtain.opaque')).toBeVisible();
  await player.press('Enter');
  await player.wait(1000);
  await expect(player.figure('time')).toHaveText('0:03');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('five quick swipes below the board make five moves', async ({ page, player }) => {
    await player.takeClock();
    await player.open('fifteen');
    const board = await page.locator('.tray').boundingBox();
    const from = { x: 195, y: board.y + board.height + 50 };
    const first = (await tilesOn(page)).indexOf(0) % 4 < 2 ? -40 : 40;
    for (const way of [1, -1, 1, -1, 1]) {
      await player.swipe(from, { ...from, x: from.x + first * way });
      await player.wait(60);
    }
    await expect(player.figure('moves')).toHaveText('5');
  });

  test('a swipe down neither scrolls nor reloads the page', async ({ page, player }) => {
    await player.open('fifteen');
    const taken = await page.evaluateHandle(() => {
      const events = [];
      // The browser cancels a pointer when it takes the gesture for itself.
      for (const type of ['pointercancel', 'scroll'])
        addEventListener(type, () => events.push(type), true);
      return events;
    });
    const board = await page.locator('.tray').boundingBox();
    for (const { x, y } of [
      await centreOf(page.locator('.tray')),
      { x: 195, y: board.y - 8 },
      { x: 195, y: 20 },
    ]) {
      await player.swipe(...[0, 40, 120, 240, 330].map((down) => ({ x, y: y + down })));
    }
    expect(await taken.jsonValue()).toEqual([]);
  });
});
