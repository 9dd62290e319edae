import { centreOf } from './boards.ts';
import { withConsole } from './console.ts';
import { test as base, expect } from './fixtures.ts';

const test = withConsole(base);

/** On the English board. The seventh jump loses the game, and the tenth ends it. */
const STUCK = 'd6-d4 b5-d5 d4-d6 d2-d4 b3-d3 d7-d5 e3-c3 e5-c5 g3-e3 g5-e5'.split(' ');

test('the page hints, finds the losing move, goes back there and plays on', async ({
  page,
  player,
}) => {
  const play = async (moves) => {
    for (const hole of moves.flatMap((move) => move.split('-'))) {
      const { x, y } = await centreOf(page.locator(`[data-hole="${hole}"]`));
      await page.mouse.click(x, y);
    }
  };
  await player.takeClock();
  await player.open('pegs?preset=english');
  await play(STUCK.slice(0, 6));
  await player.press('h');
  await expect(page.locator('.advice')).toContainText('This game can still be won.');
  await expect(page.locator('.peg-hint')).toBeVisible();
  await expect(page.locator('.hole-names text')).toHaveCount(14);
  await play(STUCK.slice(6, 8));
  await expect(page.locator('.peg-hint')).toBeHidden();
  await player.press('h');
  await expect(page.locator('.advice')).toContainText(
    'Move 7 lost the game: undo 2 moves, or jump',
  );

  await play(STUCK.slice(8));
  await player.waitFor(player.button('Go back there'));
  await expect(player.endPanel).toContainText('Move 7, e3 to c3, lost the game;');
  await expect(player.button('Watch a solution')).toBeVisible();
  await player.look();
  await player.button('Go back there').click();
  await expect(player.figure('pegs')).toHaveText('26');
  await player.button('Menu').click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Watch it play/ })
    .click();
  await player.waitFor(player.figure('pegs').filter({ hasText: /2[0-3]/ }));
});

test('the terminal hints, finds the losing move, goes back there and plays on', async ({
  octet,
}) => {
  const game = octet('play pegs --preset english');
  await game.shows('Choose a peg');
  const { x, y } = game.find('○');
  const top = game.find('•_•');
  const rowHeight = (y - top.y) / 3;
  const play = (moves) => {
    for (const [letter, number] of moves.flatMap((move) => move.split('-')))
      game.click({ x: x + 5 * ('abcdefg'.indexOf(letter) - 3), y: y + rowHeight * (number - 4) });
  };
  game.press('h');
  await game.shows(/Jump \w+ to d4\. This game can still be won\./);
  await game.shows(/<<<|>>>|\^\^\^|vvv/);
  await game.shows('(*)');
  play(STUCK);
  await game.shows('Move 7, e3 to c3, lost the game;');
  await game.showsTheEnd();
  await game.clickOn('Go back there');
  await game.shows(/Pegs\W+26/);
  game.press('escape');
  await game.clickOn('Watch it play');
  await game.shows(/Pegs\W+2[0-4]/);
});
