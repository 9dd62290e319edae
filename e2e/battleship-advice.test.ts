import { newGame, withConsole } from './console.ts';
import { expect, test as base } from './fixtures.ts';

const test = withConsole(base);

/** Where the seed 1 puts the enemy's ships. */
const HULLS = 'C1 D1 E1 F1 G1 I3 I4 I5 I6 H3 H4 H5 A2 B2 C2 E5 E6'.split(' ');
/** The last of them is shut in by the others. */
const MISSES = ['J9', 'I10', 'J10'];

async function shoot(player, ...names) {
  for (const name of names) await player.page.keyboard.type(`${name}\n`);
}

async function startAlone(player) {
  await player.open('battleship');
  await player.newGame([['Players', '1']], '1');
  await expect(player.page.getByRole('grid', { name: 'Enemy fleet' })).toBeVisible();
}

test('on the page a hint is a heat map, and the Admiral stands in without a look at the fleet', async ({
  page,
  player,
}) => {
  await player.takeClock();
  await startAlone(player);
  await shoot(player, 'G1', 'H1', 'G2');
  await player.button('Hint').click();
  await expect(page.locator('.advice')).toHaveText('Fire at F1: a sure hit.');
  await player.waitFor(page.locator('.battleship-advised'));
  await expect(page.locator('.battleship-advised')).toHaveAttribute(
    'transform',
    'translate(110 10)',
  );
  await expect(page.locator('.battleship-heat rect')).toHaveCount(97);
  await shoot(player, 'F1');
  await expect(page.locator('.battleship-heat')).toHaveCount(0);

  await player.press('v');
  await player.waitFor(page.getByRole('gridcell', { name: 'E1, hit' }));
  await expect(page.locator('.battleship-heat')).toHaveCount(1);
  await expect(page.locator('.battleship-ship:not([data-sunk])')).toHaveCount(0);
  await player.waitFor(player.endPanel, 1000);
  await expect(player.figure('hits')).toHaveText('17/17');
});

test("a review numbers your shots beside the Admiral's, whose game can be watched", async ({
  page,
  player,
}) => {
  await startAlone(player);
  await shoot(player, ...MISSES, ...HULLS);
  await expect(player.endPanel).toContainText('more than you! No ship could lie at J10.');
  const [own, admirals] = [0, 1].map((nth) => page.locator('.battleship-review figure').nth(nth));
  await expect(own).toContainText('You: 20');
  await expect(own.locator('[data-shot=wasted]')).toHaveText('3');
  await expect(admirals.locator('[data-shot=hit]')).toHaveCount(17);

  await player.button('Watch the Admiral').click();
  await page.getByRole('switch', { name: 'Heat map' }).click();
  await expect(page.locator('.battleship-heat [data-best]').first()).toBeVisible();
});

test('in the terminal there are the hint, the stand-in and the review', async ({ octet }) => {
  const term = octet('play battleship');
  await newGame(term, { Players: '1' }, '1');
  await term.shows('Enemy fleet');
  term.press('G1\r', 'H1\r', 'G2\r');
  await term.shows('G2: a miss.');
  term.press('escape');
  await term.clickOn('Hint');
  await term.shows('Fire at F1: a sure hit.');
  await term.shows('◆');

  term.press('v');
  await term.shows('Carrier sunk!');
  term.press('v');
  await term.hides('playing for you');
  term.press(...HULLS.slice(5).map((name) => `${name}\r`));
  await term.shows(/The Admiral takes \d+ shots/);
  await term.showsTheEnd();
  await term.clickOn('Watch the Admiral');
  await term.shows('Heat map');
});
