import { Match } from '../src/engine/match.ts';
import { restore } from '../src/engine/replay.ts';
import { tourFrom } from '../src/games/snake/bots/tour.ts';
import { rules } from '../src/games/snake/rules.ts';
import { segment } from '../src/games/snake/snake.ts';
import { expect, PHONE, test } from './fixtures.ts';

const KEYS = { up: 'ArrowUp', right: 'ArrowRight', down: 'ArrowDown', left: 'ArrowLeft' };

/** Pausing saves, and the save tells all. */
async function pausedState(player) {
  await player.button('Pause').click();
  return restore(rules, await player.savedReplay('snake')).state;
}

test.beforeEach(({ player }) => player.takeClock());

test('a full tour of a 4 × 4 field is a win, and its score is kept', async ({ page, player }) => {
  await player.launch('Snake');
  await player.press('n');
  for (const name of ['Width', 'Height']) await page.getByRole('spinbutton', { name }).fill('4');
  await page.getByRole('group', { name: 'Raspberries' }).getByRole('spinbutton').fill('9');
  await player.button('Start').click();

  const { setup, seed } = await player.savedReplay('snake');
  const mirror = new Match(rules, setup, seed);
  while (!mirror.result) {
    const way = tourFrom(setup, segment(mirror.state.snakes[0], 0));
    if (!mirror.act(0, way)) await player.press(KEYS[way]);
    await player.wait(mirror.nextTickAt - mirror.time);
    mirror.advanceTo(mirror.nextTickAt);
  }
  await expect(player.endPanel).toContainText('The field is full!');
  await expect(player.endPanel).toContainText('A new record!');
  await page.goto('/');
  await expect(page.locator('.card[data-game=snake]')).toContainText('Best: 13');
});

test('two keys inside one step, however short, make two turns', async ({ player }) => {
  await player.open('snake?seed=turns');
  await player.press('ArrowRight', 'ArrowLeft');
  await player.wait(170);
  await player.press('ArrowUp', 'ArrowLeft');
  await player.wait(320);
  const { snakes, result } = await pausedState(player);
  expect([segment(snakes[0], 0), snakes[0].heading, result]).toEqual([
    9 * 20 + 10,
    'left',
    undefined,
  ]);
});

test('losing the focus pauses, nothing stays held, and a count precedes the resume', async ({
  page,
  player,
}) => {
  await player.open('snake');
  await page.keyboard.down('ArrowDown');
  await player.wait(200);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await player.wait(10_000);
  await player.press('Enter');
  await expect(page.getByRole('timer')).toHaveText('3');
  await player.wait(1400);
  // The release came while another window had the keyboard, so the page never saw it.
  await player.press('ArrowRight');
  await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowDown' })));
  await player.wait(330);
  const { snakes, steps } = await pausedState(player);
  expect([steps, snakes[0].heading]).toEqual([3, 'down']);
});

test('two people share a keyboard in the duel', async ({ player }) => {
  await player.open('snake?preset=duel');
  await player.newGame([['Player 2', 'Person']]);
  await player.press('w', 'ArrowUp');
  await player.wait(2000);
  await expect(player.endPanel).toContainText('Player 2 wins');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a wide field is turned, and swipes go the way that they look', async ({ page, player }) => {
    await player.open('snake?preset=classic');
    const field = await page.locator('canvas').boundingBox();
    expect(field.height / field.width).toBeCloseTo(78 / 22, 1);
    await player.swipe({ x: 20, y: 700 }, { x: 60, y: 700 }, { x: 60, y: 660 });
    await player.wait(330);
    const { snakes } = await pausedState(player);
    expect([segment(snakes[0], 0), snakes[0].heading]).toEqual([12 * 78 + 38, 'left']);
  });
});
