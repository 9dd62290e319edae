import { restore } from '../src/engine/replay.ts';
import { nameOf } from '../src/games/battleship/chart.ts';
import { rules } from '../src/games/battleship/rules.ts';
import { cellsOf } from '../src/games/battleship/ship.ts';
import { centreOf } from './boards.ts';
import { expect, PHONE, test } from './fixtures.ts';

/** Where the seed 1 puts the enemy's ships. */
const HULLS = 'C1 D1 E1 F1 G1 I3 I4 I5 I6 H3 H4 H5 A2 B2 C2 E5 E6'.split(' ');

const chart = (page, name) => page.getByRole('grid', { name, exact: true });
const cell = (grid, name) => grid.getByRole('gridcell', { name: new RegExp(`^${name},`) });
const ships = (page) => page.locator('.battleship-ship');

/** The names of the cells on which a screen reader would find a ship. */
async function hullsOn(grid) {
  const labels = await grid
    .getByRole('gridcell', { name: /, .*, / })
    .evaluateAll((cells) => cells.map((each) => each.ariaLabel));
  return labels.map((label) => label.split(',')[0]);
}

async function shoot(player, name) {
  await player.page.keyboard.type(name);
  await player.press('Enter');
}

/** Opens New game, lets `choose` fill it in, and starts. */
async function newGame(player, choose) {
  const { page } = player;
  await player.button('Menu').click();
  await page.getByRole('button', { name: /^New game/ }).click();
  await choose({
    number: async (name, value) => {
      await page.getByRole('spinbutton', { name }).fill(String(value));
      await player.press('Tab');
    },
    option: (group, name) =>
      page.getByRole('group', { name: group }).getByRole('button', { name, exact: true }).click(),
    takeAway: async (...names) => {
      for (const name of names) await page.getByRole('button', { name: `away: ${name}` }).click();
    },
  });
  await player.button('Start').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('a game is lost by keyboard, and the enemy fleet is shown, also after a reload', async ({
  page,
  player,
}) => {
  await player.takeClock();
  await player.launch('Battleship');
  await newGame(player, async ({ number, option, takeAway }) => {
    await takeAway('Carrier', 'Battleship', 'Submarine');
    await option('Player 2', 'Cheater');
    await number("Cheater's hits in 100", 100);
    await expect(page.getByRole('dialog')).toContainText('Cheats: it has read your board');
  });
  await player.button('Hint').click();
  await expect(player.notices).toHaveText('Hints begin with the battle.');
  await player.press('Enter');
  const enemy = chart(page, "Cheater's fleet");
  const myTurn = page.locator('.bar [data-seat="0"][aria-current]');
  await player.waitFor(myTurn);
  await expect(cell(enemy, 'E5')).toBeFocused();
  expect(await hullsOn(enemy)).toEqual([]);

  await player.press('Escape');
  await player.button('Close').click();
  await expect(cell(enemy, 'E5')).toBeFocused();
  await player.press('ArrowUp');
  await expect(cell(enemy, 'E4')).toBeFocused();
  for (const name of ['A1', 'C3', 'E5', 'G7', 'J10']) {
    await player.waitFor(myTurn);
    if (name === 'C3') {
      await shoot(player, 'A1');
      await expect(player.notices).toContainText('A1 has been shot at already');
      await shoot(player, 'K5');
      await expect(player.notices).toContainText('This board has no cell K5.');
    }
    await shoot(player, name);
    await expect(cell(enemy, name)).toHaveAccessibleName(/miss|hit/);
    await expect(page.getByRole('log')).toContainText(`Cheater's fleet. ${name}: `);
  }
  await player.waitFor(player.endPanel);
  await expect(player.endPanel).toContainText('Cheater wins');
  await expect(player.endPanel).toContainText('It took 5 shots, and 100% hit.');
  await expect(player.endPanel).toContainText('Won 0, lost 1');
  const shown = await hullsOn(enemy);
  expect(shown).toHaveLength(5);

  await page.reload();
  await expect(player.button('Play again')).toBeFocused();
  expect(await hullsOn(enemy)).toEqual(shown);
  await player.press('Enter');
  await expect(player.button('Ready')).toBeVisible();
});

test('two people never see the other fleet, and a reload earns no second shot', async ({
  page,
  player,
}) => {
  const takeOver = async (name) => {
    await player.waitFor(page.getByRole('heading', { name: `Over to ${name}` }));
    await expect(page.locator('.board-space')).toBeEmpty();
    await expect(player.button('I am ready')).toBeFocused();
    await player.look();
    await player.press('Enter');
    await player.seated();
    await player.look();
  };
  await player.takeClock();
  await player.open('battleship');
  await newGame(player, async ({ option, takeAway }) => {
    await takeAway('Carrier', 'Battleship', 'Submarine', 'Cruiser');
    await option('Player 2', 'Person');
  });

  const fleets = [];
  for (const name of ['Player 1', 'Player 2']) {
    await takeOver(name);
    await expect(page.getByRole('heading', { name: `${name}, place your fleet` })).toBeVisible();
    fleets.push(await hullsOn(chart(page, 'Your fleet')));
    await player.press('Enter');
  }

  await takeOver('Player 1');
  await expect(ships(page)).toHaveCount(1);
  expect(await hullsOn(chart(page, "Player 1's fleet"))).toEqual(fleets[0]);
  await shoot(player, fleets[1][0]);
  await player.wait(1000);
  await expect(page.getByRole('main').getByText(`${fleets[1][0]}: a hit!`)).toBeVisible();
  await shoot(player, fleets[1][1]);
  await expect(player.notices).toHaveText('It is not your turn yet.');

  await player.stored();
  await page.reload();
  await expect(player.button('I am ready')).toBeVisible();
  await player.press('Escape');
  await player.button('Close').click();
  await takeOver('Player 2');
  await expect(page.getByRole('main').getByText(`${fleets[1][0]}: Destroyer hit!`)).toBeVisible();
  expect(await hullsOn(chart(page, "Player 1's fleet"))).toEqual([]);

  // Whoever ends a pause may be the wrong person.
  await player.button('Pause').click();
  await expect(page.locator('.board-space')).toBeEmpty();
  await player.look();
  await player.press('Enter');
  await takeOver('Player 2');
  await shoot(player, fleets[0][0]);

  await takeOver('Player 1');
  await shoot(player, fleets[1][1]);
  await player.seesTheEnd();
  await expect(player.endPanel).toContainText('Player 1 wins');
  await player.button('Play again').click();
  await takeOver('Player 1');
});

test('ships are placed by mouse, keys and chance, and stay so after a reload', async ({
  page,
  player,
}) => {
  await player.open('battleship?seed=1');
  const own = chart(page, 'Your fleet');
  const news = page.locator('.battleship-chart > p');
  await expect(news).toHaveText('Carrier: E3 to I3');

  const [from, to] = await Promise.all(['F3', 'C1'].map((name) => centreOf(cell(own, name))));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x + 9, to.y - 9, { steps: 3 });
  await page.mouse.up();
  await expect(cell(own, 'B1')).toHaveAccessibleName('B1, untried, Carrier');
  await cell(own, 'I5').click();
  await expect(news).toHaveText('Destroyer: I5 to J5');

  await player.press('Space', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
  await expect(player.notices).toHaveText('Ships may not overlap.');
  await player.press('Backspace');
  await expect(news).toHaveText('Carrier: B4 to F4');

  await player.painted();
  const arranged = await hullsOn(own);
  await player.stored();
  await page.reload();
  await expect(news).toHaveText('Carrier: B4 to F4');
  expect(await hullsOn(own)).toEqual(arranged);
  await player.button('Shuffle').click();
  await expect.poll(() => hullsOn(own)).not.toEqual(arranged);
});

test('a player alone sets a record in shots', async ({ player }) => {
  await player.open('battleship');
  await player.newGame(['Classic', ['Players', '1']]);
  // A known seed sets no record, so the fleet is read from the saved game.
  await shoot(player, 'J10');
  await expect(async () =>
    expect((await player.savedReplay('battleship')).log).toHaveLength(1),
  ).toPass();
  const { setup, state } = restore(rules, await player.savedReplay('battleship'));
  const rest = state.sides[1].ships
    .flatMap((ship) => cellsOf(setup, ship))
    .map((each) => nameOf(setup, each))
    .filter((name) => name !== 'J10');
  for (const name of rest) await shoot(player, name);
  await expect(player.endPanel).toContainText('The fleet is sunk!');
  await expect(player.endPanel).toContainText(`It took ${1 + rest.length} shots`);
  await expect(player.endPanel).toContainText('A new record!');
});

test('a fleet that is too dense is refused before the game starts', async ({ page, player }) => {
  await player.open('battleship');
  await newGame(player, async ({ number, takeAway }) => {
    await number('Width', 6);
    await number('Height', 6);
    await page.getByRole('switch', { name: 'Ships may touch' }).click();
    await player.button('Add a ship of length 6').click();
    await expect(page.getByRole('alert')).toContainText('too dense for a board of 6 by 6');
    await expect(player.button('Start')).toBeDisabled();
    await takeAway('Dreadnought', 'Carrier', 'Battleship');
  });
  await expect(chart(page, 'Your fleet').getByRole('gridcell')).toHaveCount(36);
  await expect(ships(page)).toHaveCount(3);
});

test('two computers are watched to the end, with fleets hidden and heat shown', async ({
  page,
  player,
}) => {
  await player.takeClock();
  await player.open('battleship');
  await newGame(player, async ({ number, option }) => {
    await option('Player 1', 'Cheater');
    await number("Cheater's hits in 100", 100);
  });
  await expect(ships(page)).toHaveCount(10);
  await player.press('F9');
  await page.getByRole('switch', { name: 'Show fleets' }).click();
  await expect(ships(page)).toHaveCount(0);
  await page.getByRole('switch', { name: 'Heat map' }).click();
  await player.waitFor(page.locator('.battleship-heat'));
  for (const speed of [1, 2, 4]) await player.button(`Speed: ${speed}×`).click();
  await player.seesTheEnd();
  await expect(player.endPanel).toContainText('Cheater wins');
  await expect(ships(page)).toHaveCount(10);

  await player.button('Watch replay').click();
  await expect(page.getByRole('slider')).toBeVisible();
  await expect(ships(page)).toHaveCount(0);
  await player.press('End');
  await expect(ships(page)).toHaveCount(10);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a game is won by fingers, on the larger of the two charts', async ({ page, player }) => {
    await player.takeClock();
    await player.open('battleship');
    await newGame(player, async ({ number, option }) => {
      await option('Player 2', 'Cheater');
      await number("Cheater's hits in 100", 0);
      await page.getByRole('switch', { name: 'A hit shoots again' }).click();
      await page.getByText('Seed', { exact: true }).click();
      await page.getByRole('textbox', { name: 'Seed' }).fill('1');
    });
    const [own, enemy] = [chart(page, 'Your fleet'), chart(page, "Cheater's fleet")];
    await player.swipe(await centreOf(cell(own, 'E3')), await centreOf(cell(own, 'A1')));
    await expect(cell(own, 'A1')).toHaveAccessibleName(/Carrier/);
    await player.button('Ready').tap();
    await player.waitFor(page.locator('[data-under-fire]'));

    const widthOf = async (grid) => (await grid.boundingBox()).width;
    expect(await widthOf(enemy)).toBeGreaterThan(340);
    expect(await widthOf(own)).toBeLessThan(270);
    await player.button('Enlarge: Your fleet').tap();
    await expect.poll(() => widthOf(own)).toBeGreaterThan(340);
    await player.button("Enlarge: Cheater's fleet").tap();
    await expect(enemy.getByRole('gridcell', { name: /untried/ })).toHaveCount(100);

    for (const name of HULLS) {
      const { x, y } = await centreOf(cell(enemy, name));
      await page.touchscreen.tap(x, y);
    }
    await player.waitFor(player.endPanel);
    await expect(player.endPanel).toContainText('You win!');
    await expect(page.locator('.battleship-ship[data-sunk]')).toHaveCount(5);
  });
});
