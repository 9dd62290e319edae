import { slideAbout } from './boards.ts';
import { withConsole } from './console.ts';
import { test as base, expect } from './fixtures.ts';

const test = withConsole(base);

test('the menu is short, and More has the rest and leads back', async ({ page, player }) => {
  const rows = page.locator('.menu button');
  await player.open('fifteen');
  await player.button('Menu').click();
  await expect(rows).toHaveCount(9);
  await player.button('Mute').click();
  await expect(player.button('Sound on')).toBeVisible();
  await player.button('More').click();
  await expect(rows).toHaveText(['Course', 'Pictures', 'Write a bot', 'Tournament']);
  await player.press('Escape');
  await expect(rows).toHaveCount(9);
});

test('Back leads to the list from which something was opened', async ({ page, player }) => {
  for (const [list, link, opened] of [
    ['pegs/course', 'pegs/level/2', '.board-space'],
    ['daily', 'pegs/daily', '.board-space'],
    ['learn', 'pegs/workshop', '.cm-editor'],
    ['', 'pegs', '.board-space'],
  ]) {
    await page.goto(`/#/${list}`);
    await player.look();
    await page.locator(`a[href="#/${link}"]`).click();
    await expect(page.locator(opened).first()).toBeVisible();
    await player.look();
    await player.button('Back').click();
    await expect(page).toHaveURL(new RegExp(`#/${list}$`));
  }
});

test('a level starts at one click, and the game under way is kept', async ({ page, player }) => {
  await player.open('fifteen');
  await slideAbout(player, 4);
  await page.goto('/#/fifteen/course');
  await page.getByRole('link', { name: /^Level 1,/ }).click();
  await expect(player.figure('par')).toHaveText('2');
  await expect(player.notices).toContainText('Unfinished games');
  await player.look();
  await player.button('Back to the last game').click();
  await expect(player.figure('moves')).toHaveText('4');
});

test('Records shows a course only once a level is won', async ({ page }) => {
  await page.goto('/#/records');
  await expect(page.getByText('No records yet.')).toHaveCount(8);
});

test('on a phone, no row of the launcher wraps in any language', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const language of ['en', 'cs', 'hu', 'pl', 'uk']) {
    await page.goto(`/?lang=${language}`);
    await expect(page.locator('.card')).toHaveCount(8);
    const heights = await page
      .locator('.card-actions, .launcher-ways')
      .evaluateAll((rows) => rows.map((row) => row.clientHeight));
    expect(Math.max(...heights), language).toBeLessThan(50);
    const lines = await page.locator('.launcher-ways div a').evaluateAll((links) =>
      links.map((link) => {
        const range = document.createRange();
        range.selectNode(link.lastChild);
        return range.getClientRects().length;
      }),
    );
    expect(lines, language).toEqual([1, 1]);
  }
});

test('the terminal’s launcher leads to the lessons and to a course', async ({ octet }) => {
  const term = octet('play');
  await term.clickOn('More');
  await term.clickOn('Lessons');
  await term.clickOn('Can every board be solved?');
  await term.shows(/Can every board be solved\?[^]*\n +1\. /);
  await term.clickOn('Back');
  await term.shows('Is this shuffle fair?');
  term.press('escape');
  await term.clickOn('More');
  await term.clickOn('Fifteen: Course');
  await term.clickOn('Level 1 ');
  await term.shows('Slide tiles into the gap');
});
