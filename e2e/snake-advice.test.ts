import { restore } from '../src/engine/replay.ts';
import { rules } from '../src/games/snake/rules.ts';
import { withConsole } from './console.ts';
import { expect, test as onPage } from './fixtures.ts';

const test = withConsole(onPage);

test('the autopilot takes over, hurries, and fills the field for no record', async ({
  page,
  player,
}) => {
  await player.takeClock();
  await player.open('snake');
  await player.press('n');
  await page.getByRole('spinbutton', { name: 'Width' }).fill('6');
  await page.getByRole('spinbutton', { name: 'Height' }).fill('5');
  await player.button('Start').click();
  await player.press('ArrowUp');
  await player.wait(170);
  await player.button('Menu').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Watch it play/ })
    .click();
  for (const speed of [1, 2, 4]) await player.button(`Speed: ${speed}×`).click();
  await expect(player.button('Speed: 8×')).toBeVisible();
  await player.waitFor(player.endPanel, 40);
  await expect(player.endPanel).toContainText('The field is full!');
  await expect(player.endPanel).toContainText('No record this time');
});

test('a duel is against the forager, which waits for the first key', async ({ page, player }) => {
  await player.takeClock();
  const worker = page.waitForEvent('worker');
  await player.open('snake?preset=duel&seed=rival');
  await page.clock.fastForward(2000);
  await worker;
  await page.clock.fastForward(2000);
  expect(await player.savedReplay('snake')).toMatchObject({
    players: ['person', 'forager'],
    log: [],
  });
  await player.press('ArrowRight');
  await player.waitFor(player.endPanel, 160);
  await expect(player.endPanel).toContainText('Forager wins');
  expect(restore(rules, await player.savedReplay('snake')).state.snakes[1].score).toBeGreaterThan(
    0,
  );
});

test('in a terminal the autopilot plays, hurries, and gives the snake back', async ({ octet }) => {
  const term = octet('play snake --preset garden --seed watch');
  await term.shows('V Watch it play');
  term.press('v');
  await term.shows('Speed: 1×');
  term.press('+', '+', '+');
  await term.shows('Speed: 8×');
  await term.shows(/Score ([5-9]|\d\d)/);
  term.press('up');
  await term.shows('Steer');
});
