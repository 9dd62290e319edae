import path from 'node:path';
import { sinkTheFleet } from './boards.ts';
import { withConsole } from './console.ts';
import { expect, test as inBrowser } from './fixtures.ts';

const test = withConsole(inBrowser);

/** The snake runs straight up until it meets the wall. */
async function crash(player) {
  await player.press('ArrowUp');
  await player.waitFor(player.endPanel, 1000);
  await player.look();
}

test("the day's challenge is played, shared, and begins a streak", async ({ page, player }) => {
  await player.takeClock();
  await page.goto('/');
  await player.button('Daily challenges').click();
  await page.getByRole('link', { name: 'Play: Blocks' }).click();
  await player.seated();
  expect((await player.savedReplay('blocks')).seed).toMatch(/^daily\/2027-01-0[12]$/);

  await page.goto('/#/battleship/daily');
  await expect(page.getByRole('banner')).toContainText('Daily · ');
  await sinkTheFleet(player);
  await player.seesTheEnd();
  await player.waitFor(page.getByRole('link', { name: /Your streak: 1\. Par/ }));
  await player.button('Share').click();
  await expect(page.getByRole('textbox', { name: "The day's result" })).toHaveValue(
    /^Octet 2027-01-0[12] · Battleship\n\d+ shots\nPar: \d+ shots.*\n□{6}■ 1 day in a row\noctet:battleship\/daily\/2027-01-0[12]$/,
  );
  await player.press('Escape');
  await page.getByRole('link', { name: /Your streak: 1/ }).click();
  await expect(page.locator('.challenge[data-game=battleship]')).toContainText('1 day in a row');

  await player.look();
  await player.button('The month before').click();
  await page.getByRole('button', { name: /^December 24, 2026/ }).click();
  await page.reload();
  await expect(page.getByRole('link', { name: 'Play: Battleship' })).toHaveAttribute(
    'href',
    '#/battleship/daily/2026-12-24',
  );
  await page.goto('/');
  await expect(page.getByRole('img', { name: '1 day in a row' })).toBeVisible();
});

test('the page of challenges turns to the new day at midnight', async ({ page, player }) => {
  await player.takeClock();
  await player.open('battleship/daily');
  await sinkTheFleet(player);
  await player.seesTheEnd();
  await page.goto('/#/daily');
  const card = page.locator('.challenge[data-game=battleship]');
  await expect(card.getByRole('button', { name: 'Share' })).toBeVisible();
  await page.clock.fastForward('24:00:00');
  await expect(card.getByRole('link', { name: 'Play: Battleship' })).toBeVisible();
  await expect(card.getByRole('button', { name: 'Share' })).toBeHidden();
});

test("a finished game's panel is the same after a reload, and after a look at the Admiral", async ({
  page,
  player,
}) => {
  await player.open('battleship/daily');
  await sinkTheFleet(player);
  await player.seesTheEnd();
  const admiral = player.button('Watch the Admiral');
  await expect(admiral).toBeVisible();
  await expect(player.endPanel).toContainText('Your streak: 1');
  await expect(player.endPanel).toContainText('You: 17');
  const panel = await player.endPanel.textContent();
  await page.reload();
  await expect(player.endPanel).toHaveText(panel);
  await admiral.click();
  await expect(page.getByRole('slider', { name: 'Position' })).toBeVisible();
  await page.goBack();
  await expect(player.endPanel).toHaveText(panel);
});

test('records are charted, watched again, and carried to a terminal and back', async ({
  page,
  player,
  octet,
  home,
  browser,
  site,
}) => {
  await player.takeClock();
  await player.open('snake');
  await crash(player);
  await player.button('Play again').click();
  await crash(player);
  await page.goto('/#/records');
  await expect(page.getByRole('img', { name: /^Games in order: 2/ })).toBeVisible();
  await page.getByRole('button', { name: /^Watch the replay/ }).click();
  await expect(page.getByRole('slider', { name: 'Position' })).toBeVisible();

  await page.goto('/#/');
  await player.button('Settings').click();
  const download = page.waitForEvent('download');
  await player.button('Export').click();
  await (await download).saveAs(path.join(home, 'from-page.json'));
  const importing = octet('data import from-page.json');
  await importing.shows('items were imported.');
  expect(await importing.exit).toBe(0);
  const term = octet('play');
  await term.shows('Caves');
  term.press('1');
  await term.clickOn('Snake: Garden');
  await term.shows('Replay');

  expect(await octet('data export from-terminal.json').exit).toBe(0);
  const other = await browser.newPage({ serviceWorkers: 'block' });
  await other.goto(site);
  const chooser = other.waitForEvent('filechooser');
  await other.getByRole('button', { name: 'Open a file' }).click();
  await (await chooser).setFiles(path.join(home, 'from-terminal.json'));
  await expect(other.locator('.card[data-game=snake]')).toContainText('Best:');
  await other.close();
});
