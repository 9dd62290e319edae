import { AxeBuilder } from '@axe-core/playwright';
import { FIELDS } from '../src/games/snake/fields.ts';
import { withConsole } from './console.ts';
import { test as base, expect } from './fixtures.ts';

const test = withConsole(base);

async function jump({ page }, ...jumps) {
  for (const hole of jumps.flatMap((each) => each.split('-')))
    await page.locator(`[data-hole=${hole}]`).click({ force: true });
}

const stars = (player) => player.endPanel.getByRole('img', { name: /star/ });

test('levels earn stars by par, lead on to the next, and show in the records', async ({
  page,
  player,
}) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Course: Pegs' }).click();
  await expect(page.getByRole('link', { name: /^Level 1, 0 stars/ })).toBeFocused();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await player.press('Enter');
  await expect(page.getByText('Leave just one.')).toBeVisible();
  await player.look();
  await jump(player, 'a2-c2');
  await page.reload();
  await expect(player.figure('moves')).toHaveText('1');
  await jump(player, 'c2-c4', 'c4-e4');
  await player.seesTheEnd();
  await expect(stars(player)).toHaveAccessibleName('3 stars');
  await player.press('Enter');

  await expect(page.getByRole('banner')).toContainText('Level 2');
  await player.look();
  await jump(player, 'b2-d2');
  await player.button('Undo').click();
  await jump(player, 'b2-d2', 'b3-d3', 'd3-d1');
  await player.seesTheEnd();
  await expect(stars(player)).toHaveAccessibleName('1 star');
  await player.button('Watch a solution').click();
  await expect(page.getByRole('slider', { name: 'Position' })).toBeVisible();

  await page.goto('/#/records');
  await page.getByRole('link', { name: '2 of 60 levels · 4 of 180 stars' }).click();
  await expect(page.getByRole('link', { name: /^Level 3,/ })).toBeFocused();
  await page.getByRole('link', { name: 'Medium' }).click();
  await expect(page.locator('[data-peg]')).toHaveCount(9);
  await player.look();
  await player.newGame();
  await expect(page.locator('[data-peg]')).toHaveCount(32);

  await page.goto('/#/pegs/level/61');
  await expect(page.getByRole('alert')).toContainText('from 1 to 60');
});

test('a board is drawn, survives a reload, and is played', async ({ page, player }) => {
  await page.goto('/#/pegs/draw');
  await expect(player.button('Play')).toBeDisabled();
  await player.button('c5: Hole').click();
  await player.press('ArrowRight', 'Enter');
  await page.reload();
  await player.button('Play').click();
  await expect(page.locator('[data-peg]')).toHaveCount(2);
  await player.look();
  await jump(player, 'b4-d4');
  await expect(player.endPanel).toContainText('Perfect!');
});

test('a field of Snake is won through its gate, and another is drawn for a duel', async ({
  page,
  player,
}) => {
  await player.takeClock();
  await player.open('snake/level/3');
  for (const [, key, count] of FIELDS[2].solution.matchAll(/(\w)(\d*)/g)) {
    await player.press({ u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown', l: 'ArrowLeft' }[key]);
    await player.wait(240 * (count || 1));
  }
  await expect(player.endPanel).toContainText('Home!');
  await expect(stars(player)).toHaveAccessibleName('3 stars');

  await page.goto('/#/snake/draw');
  await player.button('j5: Grass').click();
  await page.reload();
  await expect(player.button('j5: Hedge')).toBeVisible();
  await player.button('Duel').click();
  await expect(player.figure('score', 1)).toHaveText('0');
  expect((await player.savedReplay('snake')).setup.field.indexOf('#')).toBe(4 * 22 + 9);
});

test('the terminal plays a level, lists the course and prints the stars', async ({ octet }) => {
  const term = octet('play fifteen --level 1');
  await term.shows('Slide tiles into the gap');
  term.press('right', 'down');
  await term.shows('★★★ Right on par.');
  await term.shows('there is no shorter way');
  await term.showsTheEnd();
  await term.clickOn('Course');
  await term.shows(/▸ Level 2 +···/);
  term.look();
  term.press('enter');
  await term.shows('push a whole row');

  const records = octet('records fifteen --json');
  expect(await records.exit).toBe(0);
  const { stars, levels } = JSON.parse(records.output);
  expect([stars, levels[0]]).toEqual([3, { level: 1, par: 2, stars: 3, best: 2 }]);
  const check = octet('course check pegs --json');
  expect(await check.exit).toBe(0);
  expect(JSON.parse(check.output.split('\n')[59])).toMatchObject({
    game: 'pegs',
    level: 60,
    won: true,
  });
});
