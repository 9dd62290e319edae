import { GAME_IDS } from '../src/games/catalogue.ts';
import { expect, PHONE, test } from './fixtures.ts';
import { cutTexts, resize } from './legibility.ts';
import { startOf } from './playthroughs.ts';

const PHONES = [
  [320, 568],
  [390, 844],
  [568, 320],
  [844, 390],
];
const DESKTOPS = [
  [1280, 720],
  [600, 900],
];

/** What lies under the tip, of all that the match has besides. */
function covered(page) {
  return page.locator('.tip').evaluate((tip) => {
    const own = tip.getBoundingClientRect();
    return [...document.querySelectorAll('.board-space, .match button, .bar, .help-line')]
      .filter((other) => {
        const { left, right, top, bottom } = other.getBoundingClientRect();
        const meets = left < own.right && right > own.left && top < own.bottom && bottom > own.top;
        return meets && !tip.contains(other);
      })
      .map((other) => other.className);
  });
}

function testPlace(sizes) {
  test('in every game a tip covers nothing, reads whole, and moves nothing when it goes', async ({
    page,
    player,
  }) => {
    await player.takeClock();
    const [tip, board] = [page.locator('.tip'), page.locator('.board-space')];
    for (const game of GAME_IDS) {
      await player.open(game);
      await expect(page.locator(`[data-game=${game}] .tip`)).toBeVisible();
      for (const size of sizes) {
        await resize(player, size);
        const faults = [...(await covered(page)), ...(await cutTexts(tip))];
        expect(faults, `${game} at ${size.join(' × ')}`).toEqual([]);
      }
      const before = await board.boundingBox();
      while (await tip.isVisible()) {
        const words = await tip.textContent();
        await player.look();
        await tip.getByRole('button').first().click();
        await expect(tip.filter({ hasText: words })).toBeHidden();
        expect(await board.boundingBox(), game).toEqual(before);
      }
    }
  });
}

test.describe('on a phone, in Hungarian', () => {
  test.use({ ...PHONE, locale: 'hu' });
  testPlace(PHONES.toReversed());
});

test.describe('with a mouse, in Ukrainian', () => {
  test.use({ locale: 'uk' });
  testPlace(DESKTOPS);
});

test('in Battleship for two each tip shows once, and only when it is true', async ({
  page,
  player,
}) => {
  const tip = page.locator('.tip');
  const takeOver = async () => {
    await player.waitFor(player.button('I am ready'));
    await player.look();
    await player.button('I am ready').click();
    await player.look();
  };
  await player.takeClock();
  await page.goto(`/${await startOf('battleship', 'standard')}`);
  await takeOver();
  await expect(tip).toContainText('Your fleet is placed');
  await player.press('Enter');
  await takeOver();
  await expect(player.button('Ready')).toBeVisible();
  await expect(tip).toBeHidden();
  await player.press('Enter');
  await takeOver();
  await expect(tip).toContainText('Click a cell to fire');
  await page.keyboard.type('a1\n');
  await takeOver();
  await expect(page.getByRole('grid').first()).toBeVisible();
  await expect(tip).toBeHidden();
});

test('a tip suits the way in which the game is played', async ({ page, player }) => {
  const tip = page.locator('.tip');
  await player.open('battleship/daily');
  await expect(tip).toContainText('Click a cell to fire');

  // Against a computer, the cards of a miss do not wait for the player.
  await player.open('pairs?preset=traditional');
  await expect(tip).toContainText('Turn two cards');
  await expect(player.button('Next tip')).toBeHidden();

  await player.open('fifteen?preset=classic');
  await expect(tip).toContainText('The board scrambles itself');
  await player.press('x');
  await expect(tip).toContainText('move the gap');
});

test('tips name the keys and settings that the player has chosen', async ({ page, player }) => {
  await player.open('fifteen');
  await expect(page.locator('.tip')).toContainText('↑←↓→ move the gap');
  await player.button('Menu').click();
  await player.button('Settings').click();
  await player.button('a tile').click();
  await page.getByRole('group', { name: 'Up' }).getByRole('button').first().click();
  await player.press('i', 'Escape');
  await expect(page.locator('.tip')).toContainText('I←↓→ move a tile');
});
