import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { Match } from '../src/engine/match.ts';
import { definition } from '../src/games/fifteen/index.ts';
import { solveInStages } from '../src/games/fifteen/solver/steady.ts';
import { arrowsAlong, tilesOn } from './boards.ts';
import { withConsole } from './console.ts';
import { expect, test as base } from './fixtures.ts';

const test = withConsole(base);

/** Five moves from the goal, the first of which slides 2 left. */
const NEAR = '1 0 2 3 5 6 7 4 9 10 11 8 13 14 15 12';

async function typeIn(player) {
  const { page } = player;
  await player.open('fifteen');
  await player.press('n');
  await page.getByText('Type in a board').click();
  await page.getByRole('textbox', { name: 'Type in a board' }).fill(NEAR);
  await player.button('Start').click();
  await expect.poll(async () => (await tilesOn(page)).join(' ')).toBe(NEAR);
}

test('on the page hints turn to the shortest way, and the computer finishes', async ({
  page,
  player,
}) => {
  await typeIn(player);

  const advice = page.locator('.advice');
  await player.press('h');
  await expect(advice).toContainText(
    'Slide 2 left. A way to place 1 and 2; maybe not the shortest.',
  );
  await expect(page.locator('.tile[data-hint=left]')).toHaveText('2');
  await player.press('ArrowLeft');
  await expect(page.locator('.tile[data-hint]')).toHaveCount(0);
  await expect(async () => {
    await player.press('h');
    await expect(advice).toContainText('Slide 1 left. The shortest way takes 6 moves.', {
      timeout: 200,
    });
  }).toPass();

  await player.button('Menu').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Watch it play/ })
    .click();
  await expect(player.endPanel).toContainText('Solved!');
  await expect(player.figure('moves')).toHaveText('7');
});

test('a review offers the shortest solution to watch', async ({ page, player }) => {
  await typeIn(player);
  await player.press(
    ...['Left', 'Right', 'Right', 'Right', 'Down', 'Down', 'Down'].map((way) => `Arrow${way}`),
  );
  await expect(player.endPanel).toContainText('You took 7 moves; the shortest was 5.');
  await player.button('Watch the shortest').click();
  await expect(page).toHaveURL(/watch/);
  await expect(player.figure('moves')).toHaveText('5');
  await expect(page.locator('.tile[data-home]')).toHaveCount(15);
});

test('in the terminal a hint shows, the computer takes over, and a game is reviewed', async ({
  octet,
}) => {
  const term = octet('play fifteen --seed advice');
  await term.shows('Moves 0');
  term.press('h');
  await term.shows('┏━━━━━━━━━┓');
  await expect(async () => {
    term.press('h');
    expect(term.screen).toMatch(/Slide \d+ \w+\. The shortest way takes \d+ moves/);
  }).toPass({ intervals: [100] });
  const [, shortest] = /takes (\d+)/.exec(term.screen);

  term.press('escape');
  await term.clickOn('Watch it play');
  await term.shows(/Moves [2-9]/);
  term.press('enter', 'u'.repeat(Number(shortest)));
  await term.shows('Moves 0');

  const { tiles } = new Match(definition.rules, definition.presets.quick, 'advice').state;
  const keys = arrowsAlong(tiles, solveInStages(tiles)).map((key) => key.slice(5).toLowerCase());
  term.press(...keys);
  await term.shows(`You took ${keys.length} moves; the shortest was ${shortest}.`);
  await term.showsTheEnd();
  await term.clickOn('Watch the shortest');
  await term.shows('Try it');
  term.press('\u001b[F');
  await term.shows(`Moves ${shortest}`);
});

test('octet solve turns to the large tables for a hard board, and shows its progress', async ({
  octet,
  home,
}) => {
  // The small tables give the same length, when they are left to finish.
  writeFileSync(path.join(home, 'hard'), '1 5 10 9 2 6 14 11 3 7 0 15 4 8 13 12');
  const term = octet('solve fifteen hard');
  expect(await term.exit).toBe(0);
  await term.shows(/^Line 1: 58 moves, the fewest possible/);
  expect(term.output).toMatch(
    /Looking for a way in \d+ moves[^]*#\.+ Building the solver's tables/,
  );
});
