import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { GAME_IDS } from '../src/games/catalogue.ts';
import { drawn } from '../src/games/caves/cave.ts';
import { packCave } from '../src/games/caves/editor/link.ts';
import { sinkTheFleet } from './boards.ts';
import { test as base, expect } from './fixtures.ts';
import { serve } from './hosting.ts';

/** The controls that look no different with the focus than without. It runs in the page. */
function unmarkedControls() {
  const focused = document.activeElement;
  const within = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const looksOf = (control) =>
    [control, control.parentElement, ...control.children].map((each) => {
      const { outlineStyle, display, opacity, visibility } = getComputedStyle(each);
      return [outlineStyle, display, opacity, visibility].join();
    });
  const unmarked = [...within.querySelectorAll('*')].filter((control) => {
    const isControl = control.tabIndex >= 0 && !control.disabled && control.checkVisibility();
    if (!isControl || control.matches('[role=gridcell], [inert] *')) return false;
    control.blur();
    const before = looksOf(control).join();
    control.focus();
    return looksOf(control).join() === before;
  });
  focused.focus();
  return unmarked.map((control) => control.outerHTML.slice(0, 120));
}

const test = base.extend({
  /** Checks the screen on which `sign` shows: its focus, and all of axe by day and by night. */
  check: ({ page, player }, use) =>
    use(async (name, sign) => {
      await expect(sign.first()).toBeVisible();
      await player.look();
      await expect.soft(page.locator(':focus'), `${name}: the focus`).toHaveCount(1);
      const faults = [];
      for (const colorScheme of ['dark', 'light']) {
        await page.emulateMedia({ colorScheme });
        // Sending axe to the page takes longer than running it, so that is done once.
        const axeSource = await page.evaluate(() => globalThis.axe && ';');
        const axe = new AxeBuilder({ page, axeSource })
          .setLegacyMode()
          .options({ resultTypes: ['violations'] });
        // The themes differ in their colours alone.
        if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
        for (const { id, nodes } of (await axe.analyze()).violations) {
          faults.push(`${colorScheme}, ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
        }
      }
      // After a key, the browser shows the focus wherever a script puts it.
      await page.keyboard.press('F9');
      expect.soft([...faults, ...(await page.evaluate(unmarkedControls))], name).toEqual([]);
    }),
});

const heading = (page, name) => page.getByRole('heading', { name });

/** Tabs to a control and presses it. */
async function pressByKeys({ page }, name) {
  const control = page.getByRole('button', { name }).or(page.getByRole('link', { name })).last();
  await expect(control).toBeVisible();
  const hasFocus = () => control.evaluate((element) => element === document.activeElement);
  for (let tabs = 0; tabs < 60 && !(await hasFocus()); tabs++) await page.keyboard.press('Tab');
  await expect(control).toBeFocused();
  await page.keyboard.press('Enter');
}

test('the launcher and its pages', async ({ page, player, check }) => {
  await page.goto('/');
  await check('launcher', heading(page, 'Caves'));
  await pressByKeys(player, 'Rules: Fifteen');
  await check('rules', heading(page, 'Ways to play'));
  await page.goto('/');
  await pressByKeys(player, 'Settings');
  await check('settings', page.getByRole('group', { name: 'Theme' }));
  await player.press('Escape');
  await expect(player.button('Settings')).toBeFocused();
  await pressByKeys(player, 'Daily challenges');
  await check('daily', page.locator('.challenge'));
  await expect(heading(page, 'Daily challenges')).toBeFocused();
  await page.goto('/#/chess');
  await check('failure', page.getByRole('alert'));
});

test('every game', async ({ page, player, check }) => {
  for (const game of GAME_IDS) {
    await player.open(game);
    await check(game, page.locator(`[data-game=${game}] .board-space > *`));
  }
});

test('a match from its form to its records', async ({ page, player, check }) => {
  await player.open('pegs?preset=english');
  await player.press('Escape');
  await check('menu', player.page.getByRole('button', { name: /^Resume/ }));
  await pressByKeys(player, /^Settings/);
  await check('keys', heading(page, 'Keys'));
  await player.press('Escape', 'n');
  await check('new game', player.button('Start'));
  await player.press('Escape');
  await pressByKeys(player, 'Pause');
  await check('pause', heading(page, 'Paused'));
  await player.press('Enter');

  await player.open('battleship/daily');
  await sinkTheFleet(player);
  await check('result', player.endPanel);
  await pressByKeys(player, 'Share');
  await check('share', player.button('Copy'));
  await player.press('Escape');
  await pressByKeys(player, 'Watch replay');
  await check('replay', page.getByRole('slider'));

  await player.open('snake');
  await expect(heading(page, 'Snake')).toBeVisible();
  await player.press('ArrowUp');
  await expect(player.endPanel).toBeVisible();
  await page.goto('/#/records');
  await check('records', page.getByRole('button', { name: /^Watch the replay/ }));
});

test('the tournament and the import of a deck', async ({ page, player, check }) => {
  await page.goto('/#/battleship/tournament');
  await pressByKeys(player, 'Admiral');
  await pressByKeys(player, /^10$/);
  await pressByKeys(player, 'Start');
  await check('tournament', page.getByText('All 10 rounds are played.'));

  await player.open('pairs');
  await expect(heading(page, 'Pairs')).toBeVisible();
  await player.press('n');
  await pressByKeys(player, 'Add a deck');
  await page.getByRole('textbox', { name: 'Words' }).fill('a\nb\nc\nd\ne\nf\nf');
  await check('deck', page.getByText('6 pairs were read.'));
  await pressByKeys(player, 'Keep this deck');
  await pressByKeys(player, /^8$/);
  await check('deck kept, on too large a board', page.getByRole('alert'));
});

test('the caves and their editor', async ({ page, player, check }) => {
  await page.goto('/#/caves/choose');
  await check('chooser', heading(page, 'The campaign'));
  await page.goto('/#/caves/edit');
  await check('editor', page.getByRole('application'));
  for (const key of ['n', 'g', 'k', 'o', '?']) {
    await player.press(key);
    await check(`editor, ${key}`, page.getByRole('dialog'));
    await player.press('Escape');
  }
  await player.press('p');
  await check('trial', page.locator('.caves-space canvas'));

  const cave = { name: 'Pit', quota: 1, seconds: 0, ...drawn(['WWWWW', 'WPdXW', 'WWWWW']) };
  await page.goto(`/#/caves/try/${await packCave({ cave, proof: 'r2' })}`);
  await check('shared cave', player.button('Edit a copy'));

  await player.open('caves');
  await player.press('Enter', 'Escape');
  await check('lost cave', player.endPanel);
});

test('play online', async ({ page, player, check, context }) => {
  const data = mkdtempSync(path.join(tmpdir(), 'octet-data-'));
  const server = await serve(['--data', data]);
  try {
    await page.goto(`${server.url}#/battleship/rules`);
    await pressByKeys(player, 'Play online');
    await check('form', player.button('Get a link'));
    await pressByKeys(player, 'Get a link');
    const link = page.getByRole('textbox', { name: 'The link' });
    await check('lobby', link);

    const friend = await context.browser().newPage();
    await friend.goto(await link.inputValue());
    await check('match', player.button('Ready'));
    await player.press('Escape');
    await pressByKeys(player, 'Resign');
    await check('question', player.button('Yes'));
    await player.press('y');
    await check('result', player.endPanel);
    await friend.close();
  } finally {
    await server.kill();
    rmSync(data, { recursive: true });
  }
});

test('the high-contrast theme reaches 7 to 1', async ({ page, player }) => {
  await page.emulateMedia({ contrast: 'more' });
  await player.open('rex');
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations, passes } = await axe.withRules('color-contrast-enhanced').analyze();
    expect(violations).toEqual([]);
    expect(passes).toHaveLength(1);
  }
});

test("a canvas keeps its colours where the system's are forced", async ({ page, player }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await player.open('caves');
  const colours = (canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, at) => at % 4 === 0 && Math.abs(red - data[at + 2]) > 40).length;
  };
  await expect
    .poll(() => page.locator('.caves-space canvas').evaluate(colours))
    .toBeGreaterThan(10_000);
});
