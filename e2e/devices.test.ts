import { centreOf, slideAbout, tilesOn } from './boards.ts';
import { expect, PHONE, test } from './fixtures.ts';

/** Presses a key by its place, typing what another layout would. */
function typeAs(page, code, key) {
  return page.evaluate(
    (init) => {
      for (const type of ['keydown', 'keyup']) {
        document.activeElement.dispatchEvent(
          new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true }),
        );
      }
    },
    { code, key },
  );
}

async function openSettings(player) {
  await player.button('Menu').click();
  await player.button('Settings').click();
}

test('keys go by their place, the help shows what they type, and commands work in Cyrillic', async ({
  page,
  player,
}) => {
  await player.takeClock();
  await player.open('snake?preset=duel');
  await player.newGame([['Player 2', 'Person']]);
  await typeAs(page, 'KeyW', 'z');
  await expect(page.locator('.help-line kbd').first()).toHaveText('Z');
  expect((await player.savedReplay('snake')).log).toEqual([[0, 0, 'up']]);
  await typeAs(page, 'KeyM', 'ь');
  await expect(player.notices).toHaveText('Sound is off.');
});

test('a key is rebound for good, but never to two uses', async ({ page, player }) => {
  await player.open('pegs');
  await openSettings(player);
  const slot = page.getByRole('group', { name: 'Up' }).getByRole('button').first();
  await slot.click();
  await player.press('s');
  await expect(page.getByRole('alert')).toHaveText('S was the key for “Down”, which now has ↓, ↑.');
  await player.button('Reset the keys').click();
  await slot.click();
  await player.press('n');
  await expect.poll(async () => (await player.stored()).settings).toContain('KeyN');
  await page.reload();
  await player.seated();
  await player.press('n', 'ArrowUp');
  await expect(page.locator('.peg-arrow')).toHaveAttribute('data-at', 'e4');
  await expect(page.locator('.help-line')).not.toContainText('New game');
});

test('a setting makes the arrows move a tile', async ({ page, player }) => {
  await player.open('fifteen?seed=1');
  await openSettings(player);
  await player.button('a tile').click();
  await player.press('Escape');
  const blank = (await tilesOn(page)).indexOf(0);
  await player.press(blank < 8 ? 'ArrowUp' : 'ArrowDown');
  expect((await tilesOn(page)).indexOf(0)).toBe(blank + (blank < 8 ? 4 : -4));
});

test('nothing sounds before the first input, and mute survives a reload', async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    globalThis.heard = { contexts: [], notes: 0 };
    globalThis.AudioContext = class extends AudioContext {
      constructor() {
        super();
        heard.contexts.push(this);
      }
    };
    globalThis.OscillatorNode = class extends OscillatorNode {
      start(when) {
        heard.notes++;
        super.start(when);
      }
    };
  });
  const states = () => page.evaluate(() => heard.contexts.map(({ state }) => state));
  const notesOfAMove = async () => {
    expect(await states()).toEqual([]);
    await player.press('x');
    await expect.poll(states).toEqual(['running']);
    await slideAbout(player, 1);
    await player.wait(100);
    return page.evaluate(() => heard.notes);
  };
  await player.takeClock();
  await player.open('fifteen');
  expect(await notesOfAMove()).toBeGreaterThan(0);
  await player.press('m');
  await expect.poll(async () => (await player.stored()).settings).toContain('"sound":false');
  await page.reload();
  await player.seated();
  expect(await notesOfAMove()).toBe(0);
});

test('a gamepad works the launcher, a game and its menu', async ({ page, player }) => {
  await player.takeClock();
  await page.goto('/');
  await expect(page.locator('.card').first()).toBeVisible();
  const pad = await page.evaluateHandle(() => {
    const made = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, Object.assign(made, { isRead: true })];
    dispatchEvent(new Event('gamepadconnected'));
    return made;
  });
  await expect.poll(() => pad.evaluate(({ isRead }) => isRead)).toBe(true);
  const push = async (...numbers) => {
    for (const number of numbers) {
      for (const pressed of [true, false]) {
        await pad.evaluate(
          (made, change) => (made.buttons[change.number].pressed = change.pressed),
          { number, pressed },
        );
        await player.wait(40);
      }
    }
  };
  const [A, B, START, UP, DOWN] = [0, 1, 9, 12, 13];
  await push(DOWN, DOWN, A);
  await player.seated();
  await push(UP, UP, A, DOWN);
  await pad.evaluate((made) => (made.axes[1] = 1));
  await player.wait(40);
  await pad.evaluate((made) => (made.axes[1] = 0));
  await push(A);
  await expect(player.figure('pegs')).toHaveText('43');
  await push(START, DOWN);
  await expect(page.getByRole('button', { name: /^New game/ })).toBeFocused();
  await push(B);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('vibration can be turned off', async ({ page, player }) => {
    await page.addInitScript(() => {
      globalThis.buzzes = 0;
      navigator.vibrate = () => ++globalThis.buzzes;
    });
    await player.open('fifteen');
    const buzzesAfterATap = async () => {
      // The tap lands on the square that lies over the tile for screen readers.
      await page.locator('.tile[data-slides]').first().tap({ force: true });
      return page.evaluate(() => globalThis.buzzes);
    };
    await expect.poll(buzzesAfterATap).toBeGreaterThan(0);
    await openSettings(player);
    await page.getByRole('switch', { name: 'Vibration' }).tap();
    await player.button('Close').tap();
    const before = await page.evaluate(() => globalThis.buzzes);
    expect(await buzzesAfterATap()).toBe(before);
  });
});

test.describe('after a quick drag', () => {
  test.use(PHONE);

  test('the very next tap presses a button', async ({ page, player }) => {
    await player.open('battleship?seed=1');
    const cells = page.getByRole('gridcell');
    const [from, to] = [await centreOf(cells.nth(88)), await centreOf(cells.first())];
    const menu = await centreOf(player.button('Menu'));
    for (let round = 0; round < 3; round++) {
      await player.swipe(from, to);
      await page.touchscreen.tap(menu.x, menu.y);
      await expect(page.getByRole('dialog')).toBeVisible();
      await player.press('Escape');
      await expect(page.getByRole('dialog')).toBeHidden();
    }
  });
});

test('after a click on a button of the bar, Space is still the game’s', async ({ player }) => {
  await player.takeClock();
  await player.open('blocks');
  await player.button('Hint').click();
  await player.press('Space');
  const { log } = await player.savedReplay('blocks');
  expect(log.map(([, , action]) => action)).toContain('drop');
});
