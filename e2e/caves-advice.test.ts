import { withConsole } from './console.ts';
import { expect, test as onPage } from './fixtures.ts';
import { enterCave, STEP_MS } from './miner.ts';

const test = withConsole(onPage);

test('the prospector takes over, pushes a stone away, and wins for no record', async ({
  player,
}) => {
  await enterCave(player, ['P r  dX', 'WWWW WW']);
  await player.press('v');
  await expect(player.button('Take over')).toBeVisible();
  await player.waitFor(player.endPanel, STEP_MS);
  await expect(player.endPanel).toContainText('Out with the diamonds!');
  await expect(player.endPanel).toContainText('No record this time');
});

test('in a terminal the prospector wins the first cave', async ({ octet }) => {
  const term = octet('play caves --preset classic --seed watch');
  await term.shows('First Light');
  term.press('v');
  await term.shows('Speed: 1×');
  term.press('+', '+', '+');
  await term.shows('Out with the diamonds!');
});
