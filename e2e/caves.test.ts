import { CAMPAIGN } from '../src/games/caves/campaign/index.ts';
import { expect, PHONE, test } from './fixtures.ts';
import { dig, enterCave, expectMinerAt, STEP_MS } from './miner.ts';

const CORRIDOR = ['WWWWWWWWWWWW', 'WP........dW', 'W.........XW', 'WWWWWWWWWWWW'];

/** How many of the canvas's pixels are nearly white, and how far it has been shaken. */
function glare(page) {
  return page.locator('.caves-space canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    let bright = 0;
    for (let at = 0; at < data.length; at += 4) if (data[at] > 230 && data[at + 1] > 180) bright++;
    return { bright, shift: canvas.style.translate };
  });
}

test('the first cave is won from the launcher, and leads to the second', async ({
  page,
  player,
}) => {
  await player.takeClock();
  await player.launch('Caves');
  await expect(page.locator('.caves-idea')).toHaveText(/^Cave 1 \w/);
  await dig(player, CAMPAIGN[0].solution);
  await player.seesTheEnd();
  await expect(player.endPanel).toContainText('Out with the diamonds!');
  await expect(player.endPanel).toContainText('A new record!');
  await expect(player.button('Next cave')).toBeFocused();
  await player.press('Enter');
  await expect(page.locator('.bar')).toContainText(CAMPAIGN[1].cave.name);

  await player.button('Menu').click();
  await player.button('Choose a cave').click();
  await expect(page.getByText(`1 of ${CAMPAIGN.length} won`)).toBeVisible();
  await expect(player.button(`Play 2: ${CAMPAIGN[1].cave.name}`)).toBeFocused();
  await player.press('ArrowRight', 'Enter');
  await expect(page.locator('.caves-idea')).toHaveText(/^Cave 3 \w/);
});

test('a stuck player gives up, is shown how, and tries again', async ({ page, player }) => {
  await player.takeClock();
  await player.open('caves');
  await player.newGame(['2']);
  await player.press('Escape');
  await player.seesTheEnd();
  await expect(player.endPanel).toContainText('You gave up');
  await expect(player.button('Play again')).toBeFocused();
  await player.button('Watch a solution').click();
  await expect(page.getByRole('slider')).toBeVisible();
  await player.press('End');
  await expect(page.locator('.bar')).toContainText('Out with the diamonds!');
  await player.press('Escape');
  await expect(player.endPanel).toBeVisible();
  await player.press('r');
  await expect(player.endPanel).toBeHidden();
  await expect(page.locator('.bar')).toContainText(CAMPAIGN[1].cave.name);
});

test('a 5 ms tap is one step, and a held key walks evenly', async ({ page, player }) => {
  await enterCave(player, CORRIDOR);
  await page.keyboard.down('ArrowRight');
  await player.wait(5);
  await page.keyboard.up('ArrowRight');
  await player.wait(3 * STEP_MS);
  await expectMinerAt(player, 3, 2);
  for (const column of [4, 5, 6]) {
    // The system's own repeats add nothing.
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('ArrowRight');
    await player.wait(STEP_MS);
    await expectMinerAt(player, column, 2);
  }
});

test('P and a click pause; Esc gives up, or opens the menu when paused or dead', async ({
  page,
  player,
}) => {
  await enterCave(player, CORRIDOR);
  await player.press('p');
  await expect(page.getByText('Paused')).toBeVisible();
  await player.press('Escape');
  await expect(page.getByRole('dialog')).toBeVisible();
  await player.look();
  await player.press('Escape');
  await page.locator('.caves-space canvas').click();
  await expect(page.getByText('Paused')).toBeVisible();
  await player.press('p', 'Escape');
  await player.wait(STEP_MS);
  await expect(page.getByRole('dialog')).toBeHidden();
  await player.look();
  await player.press('Escape');
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('after a reload the cave waits, paused, where it was', async ({ page, player }) => {
  await enterCave(player, CORRIDOR);
  await dig(player, 'r9 .8');
  await player.stored();
  await page.reload();
  await expect(page.getByText('Paused')).toBeVisible();
  await expectMinerAt(player, 11, 2);
  await expect(player.figure('diamonds')).toHaveText('1 / 1');
  await player.press('Enter');
  await player.wait(1400);
  await dig(player, 'd');
  await player.waitFor(player.endPanel);
  await expect(player.endPanel).toContainText('Out with the diamonds!');
});

test('Space shows the whole of a cave that scrolls', async ({ page, player }) => {
  const earth = '.'.repeat(80);
  await enterCave(player, [`P${earth.slice(1)}`, ...Array(19).fill(earth)]);
  const shape = async () => {
    const { width, height } = await page.locator('.caves-space canvas').boundingBox();
    return width / height;
  };
  await expect.poll(shape).toBeLessThan(2.5);
  await player.press('Space');
  await expect.poll(shape).toBe(4);
});

for (const reducedMotion of ['no-preference', 'reduce']) {
  const isCalm = reducedMotion === 'reduce';
  test(`a blast ${isCalm ? 'neither flashes nor shakes under reduced motion' : 'flashes and shakes'}`, async ({
    page,
    player,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await enterCave(player, ['.....', '.....', '..P..', '.....', '.....']);
    await player.wait(50);
    const before = await glare(page);
    expect(before.bright).toBeGreaterThan(0);
    await player.press('Escape');
    const frames = [];
    for (let frame = 0; frame < 9; frame++) {
      await player.wait(50);
      frames.push(await glare(page));
    }
    expect(frames.some(({ bright }) => bright > 2 * before.bright)).toBe(!isCalm);
    expect(frames.some(({ shift }) => shift !== '')).toBe(!isCalm);
  });
}

for (const [way, viewport] of Object.entries({
  upright: PHONE.viewport,
  'on its side': { width: 844, height: 390 },
})) {
  test.describe(`on a phone ${way}`, () => {
    test.use({ ...PHONE, viewport });

    test('a cave is won with two thumbs', async ({ page, player }) => {
      await enterCave(player, ['WWWWWW', 'WP..dW', 'WWWXWW']);
      const pad = await player.button('Walk').boundingBox();
      const reach = await player.button('Reach without walking').boundingBox();
      const thumb = ({ x, y, width, height }, across, down, id) => ({
        x: x + width * across,
        y: y + height * down,
        id,
      });
      const [right, down] = [thumb(pad, 0.85, 0.5, 0), thumb(pad, 0.5, 0.85, 0)];
      const shift = thumb(reach, 0.5, 0.5, 1);
      const tools = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) =>
        tools.send('Input.dispatchTouchEvent', { type, touchPoints });

      await touch('touchStart', right);
      await player.wait(2 * STEP_MS);
      await expectMinerAt(player, 4, 2);
      await touch('touchStart', right, shift);
      await player.wait(STEP_MS);
      await expect(player.figure('diamonds')).toHaveText('1 / 1');
      await expectMinerAt(player, 4, 2);
      await touch('touchEnd', shift);
      await touch('touchMove', down);
      await expect(page.locator('.caves-pad span').nth(2)).toHaveAttribute('data-held');
      await player.waitFor(player.endPanel);
      await expect(player.endPanel).toContainText('Out with the diamonds!');
    });
  });
}
