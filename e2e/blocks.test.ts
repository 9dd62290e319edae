import { Match } from '../src/engine/match.ts';
import { botModule } from '../src/games/blocks/bots.ts';
import { definition } from '../src/games/blocks/index.ts';
import { expect, PHONE, test } from './fixtures.ts';

const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', down: 'ArrowDown', cw: 'ArrowUp' };

/** The actions so far. A pause saves them. */
async function actionsOf(player) {
  await player.button('Pause').click();
  const { log } = await player.savedReplay('blocks');
  return log.map(([, , action]) => action);
}

async function openSettings(player) {
  await player.button('Menu').click();
  await player.page.getByRole('button', { name: /^Settings/ }).click();
}

function pictureOf(page) {
  return page.getByRole('img', { name: 'Well: You' }).evaluate((canvas) => canvas.toDataURL());
}

/** The share of a canvas that is nearly white. */
function glareOf(canvas) {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  let bright = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (Math.min(...data.subarray(at, at + 4)) > 210) bright++;
  }
  return bright / (data.length / 4);
}

/** Plays the computer's choices by key, on a twin of the match, until a row is full. */
async function fillRow(player, seed) {
  const twin = new Match(definition.rules, definition.presets.classic, seed);
  // With a goal it takes single rows.
  const choose = botModule.bots.stacker.join({ setup: { ...twin.setup, goal: 1 }, seat: 0 });
  twin.act(0, 'start');
  while (twin.view(0).wells[0].full.length === 0) {
    const choice = choose(twin.view(0));
    const step = choice.sink
      ? 'down'
      : choice.slide
        ? choice.slide < 0
          ? 'left'
          : 'right'
        : choice;
    twin.act(0, step);
    await player.press(KEYS[step]);
  }
}

test('classic is played to a cleared row, paused, and played to the end', async ({
  page,
  player,
}) => {
  await player.takeClock();
  await player.open('blocks?preset=classic&seed=7');
  await expect(page.locator('.blocks-keys')).toContainText('Pause Space');
  await player.button('New game').click();
  await fillRow(player, '7');
  await player.wait(120);
  await expect(page.locator('[data-tally="score"] dd')).toHaveText('40');
  await expect(player.figure('lines')).toHaveText('0');
  await player.wait(600);
  await expect(player.figure('lines')).toHaveText('1');

  await player.press('Space');
  await expect(player.button('Resume').last()).toBeFocused();
  await player.look();
  await player.press('Space');
  await player.wait(1400);
  while (await player.button('Pause').isEnabled()) {
    await page.keyboard.down('ArrowDown');
    await player.wait(600);
    await page.keyboard.up('ArrowDown');
  }
  await player.waitFor(player.endPanel);
  await expect(player.endPanel).toContainText('The well is full');
  await expect(player.endPanel).toContainText('A new record!');
});

for (const reducedMotion of ['no-preference', 'reduce']) {
  const isCalm = reducedMotion === 'reduce';
  test(`a full row ${isCalm ? 'neither flashes nor shakes under reduced motion' : 'flashes'}`, async ({
    page,
    player,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await player.takeClock();
    await player.open('blocks?preset=classic&seed=7');
    await player.button('New game').click();
    await fillRow(player, '7');
    const well = page.getByRole('img', { name: 'Well: You' });
    const frames = [];
    for (let frame = 0; frame < 8; frame++) {
      await player.wait(50);
      frames.push({ glare: await well.evaluate(glareOf), box: await well.boundingBox() });
    }
    expect(frames.some(({ glare }) => glare > 0.02)).toBe(!isCalm);
    for (const { box } of frames) expect(box).toEqual(frames[0].box);
  });
}

test('P starts the music, stops it, and goes on from there; mute silences it', async ({
  page,
  player,
}) => {
  await page.addInitScript(() => {
    window.music = [];
    for (const name of ['start', 'stop']) {
      const original = AudioBufferSourceNode.prototype[name];
      AudioBufferSourceNode.prototype[name] = function (...values) {
        if (this.loop) window.music.push({ name, offset: values[1], source: this });
        return original.apply(this, values);
      };
    }
  });
  const calls = () => page.evaluate(() => window.music.map(({ name }) => name).join());
  await player.open('blocks?preset=classic');
  await expect(player.button('Music')).toHaveAttribute('aria-pressed', 'false');
  await player.press('p');
  await expect.poll(calls, { timeout: 30_000 }).toBe('start');
  const heardAt = await page.evaluate(() => window.music[0].source.context.currentTime);
  await page.waitForFunction((at) => window.music[0].source.context.currentTime > at, heardAt);
  await player.press('p');
  await expect.poll(calls).toBe('start,stop');
  await player.press('p');
  await expect.poll(calls).toBe('start,stop,start');
  await player.press('m');
  await expect.poll(calls).toBe('start,stop,start,stop');

  const { offset, peak, seam } = await page.evaluate(() => {
    const samples = window.music[0].source.buffer.getChannelData(0);
    return {
      offset: window.music[2].offset,
      peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
      seam: Math.abs(samples[0] - samples.at(-1)),
    };
  });
  expect(offset).toBeGreaterThan(0);
  expect(peak).toBeGreaterThan(0.05);
  expect(peak).toBeLessThan(0.5);
  expect(seam).toBeLessThan(peak / 20);
});

test('a key shows in the next frame, and one held through a loss of focus is let go', async ({
  page,
  player,
}) => {
  await player.takeClock();
  await player.open('blocks?seed=1');
  await player.wait(50);
  const before = await pictureOf(page);
  await page.keyboard.down('ArrowDown');
  await player.wait(16);
  expect(await pictureOf(page)).not.toBe(before);

  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await player.press('Enter');
  await player.wait(2000);
  expect(await actionsOf(player)).toEqual(['down']);
});

test('keys go by their place, are named by their letter, and can be changed for good', async ({
  page,
  player,
}) => {
  await player.takeClock();
  await player.open('blocks?seed=1');
  for (const [key, name] of [
    ['y', 'Y'],
    ['я', 'Я'],
  ]) {
    for (const type of ['keydown', 'keyup']) {
      await page.locator('body').dispatchEvent(type, { key, code: 'KeyZ' });
    }
    await expect(page.locator('.help-line')).toContainText(`${name} Turn back`);
  }

  await openSettings(player);
  const delay = page.getByRole('spinbutton', { name: /Auto-shift delay/ });
  await delay.fill('5');
  await delay.blur();
  await expect(page.getByRole('alert')).toContainText('must be a whole number from 20 to 500');
  const halfTurn = page.getByRole('group', { name: 'Half turn' }).getByRole('button').first();
  await halfTurn.click();
  await player.press('c');
  await expect(page.getByRole('dialog')).toContainText('C was the key for “Hold”, which now has A');
  await player.button('Reset the keys').click();
  await halfTurn.click();
  await player.press('q');
  await expect.poll(async () => (await player.stored()).settings).toContain('KeyQ');

  await page.reload();
  await player.button('Resume').last().click();
  await player.wait(1400);
  await player.press('a', 'q');
  expect(await actionsOf(player)).toEqual(['ccw', 'ccw', 'flip']);
});

test('the computer waits for the start of versus, plays, and wins', async ({ page, player }) => {
  await player.takeClock();
  await player.open('blocks?preset=versus&seed=1');
  await player.press('ArrowLeft');
  await expect(page.locator('.blocks-count').first()).toHaveText('3');
  await player.waitFor(
    page.locator('[data-seat="1"] [data-tally="speed"] dd', { hasText: /[1-9]/ }),
  );
  while (await player.button('Pause').isEnabled()) await player.press('Space');
  await player.waitFor(player.endPanel);
  await expect(player.endPanel).toContainText('Stacker wins');
});

test('a dig shows a finesse fault at once and afterwards, and can restart at one', async ({
  page,
  player,
}) => {
  await player.takeClock();
  await player.open('blocks?preset=dig&seed=1');
  await expect(page.locator('[data-tally="left"] dd')).toHaveText('10');
  await expect(page.locator('[data-tally="keys"]')).toHaveCount(0);
  await player.press('ArrowLeft', 'ArrowRight', 'Space');
  while (await player.button('Pause').isEnabled()) await player.press('Space');
  await player.seesTheEnd();
  await player.button('Speed and finesse').click();
  await expect(page.locator('.blocks-faults li')).toHaveText([/from column \d \(1×\) Hard drop/]);
  await player.look();
  await page.getByRole('switch', { name: 'Show speed and finesse' }).check();
  await player.button('Close').click();
  await player.look();

  await player.button('Play again').click();
  await player.wait(500);
  await player.press('x', 'x', 'x', 'x', 'Space');
  await player.wait(200);
  await expect(page.locator('.blocks-news')).toHaveText('Fewer keys: Hard drop');
  await expect(page.locator('[data-tally="keys"] dd')).toHaveText('5.00');

  await openSettings(player);
  await player.look();
  await page.getByRole('switch', { name: 'Restart at a finesse fault' }).check();
  await player.button('Close').click();
  await player.wait(1500);
  await player.press('ArrowLeft', 'ArrowRight', 'Space');
  await player.wait(200);
  await expect(page.getByText('the race starts again')).toBeVisible();
  await expect(page.locator('[data-tally="faults"] dd')).toHaveText('0');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a thumb drags, taps and flicks, also below the well', async ({ page, player }) => {
    await player.takeClock();
    await player.open('blocks?preset=sprint&seed=1');
    await player.button('Close the tips').click();
    await player.swipe(...[200, 170, 140].map((x) => ({ x, y: 790 })));
    await player.swipe({ x: 200, y: 790 });
    await player.swipe(...[740, 770, 820].map((y) => ({ x: 200, y })));
    await player.swipe(...[820, 770, 740].map((y) => ({ x: 200, y })));
    await player.wait(120);
    await expect(page.locator('.blocks-hold')).toHaveAttribute('data-spent');
    const actions = (await actionsOf(player)).filter(({ sink }) => !sink);
    expect(actions).toEqual([{ slide: -1 }, { slide: -1 }, 'cw', 'drop', 'hold']);
  });

  test('buttons can be had instead', async ({ page, player }) => {
    await player.takeClock();
    await player.open('blocks?seed=1');
    await openSettings(player);
    await player.button('Buttons').click();
    await player.button('Close').click();
    for (const name of ['Left', 'Turn', 'Hard drop']) await player.button(name).tap();
    const [cabinet, pad] = await Promise.all(
      ['.blocks-cabinet', '.blocks-pad'].map((part) => page.locator(part).boundingBox()),
    );
    expect(cabinet.y + cabinet.height).toBeLessThan(pad.y);
    expect(await actionsOf(player)).toEqual(['left', 'cw', 'drop']);
  });
});
