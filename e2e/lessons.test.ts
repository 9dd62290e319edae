// Each lesson has an entry in the folder `lessons`, which says how to touch, fail and pass it.
import { readdirSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, PHONE, test } from './fixtures.ts';
import { pupilAt } from './lessons/pupil.ts';

const LESSONS = readdirSync('src/play/games', { recursive: true }).flatMap((path) => {
  const [, game, id] = /^(\w+)[\\/]lessons[\\/](\w+)[\\/]index\.ts$/.exec(path) ?? [];
  return id ? [{ game, id }] : [];
});

async function expectAccessible(page) {
  // Sending axe to the page takes longer than running it, so that is done once.
  const axeSource = await page.evaluate(() => globalThis.axe && ';');
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode();
  const { violations } = await axe.options({ resultTypes: ['violations'] }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** Guesses if the step asks, and goes forward and back. Returns false if it has no trace to step through. */
async function stepThrough(page, player) {
  const guess = page.locator('.lesson-question button').first();
  if ((await guess.count()) > 0) await guess.click();
  const slider = page.getByRole('slider', { name: 'Position', exact: true });
  if (await slider.isDisabled()) return false;
  // Only a key that moves the slider pauses the trace, and it may still be at its start.
  await slider.press('End');
  await slider.press('Home');
  const caption = page.locator('.lesson-caption');
  await expect(slider).toHaveValue('0');
  const first = await caption.textContent();
  await player.button('One step on').click();
  await expect(slider).toHaveValue('1');
  await expect(page.getByRole('log')).toContainText(await caption.textContent());
  await player.button('One step back').click();
  await expect(caption).toHaveText(first);
  return true;
}

for (const { game, id } of LESSONS) {
  test(`${id} can be touched, stepped through, failed and passed`, async ({ page, player }) => {
    const [entry, pupil] = [await import(`./lessons/${id}.ts`), pupilAt(page)];
    await page.goto(`/#/${game}/learn/${id}`);
    await expect(page.getByRole('heading', { level: 2 })).toBeFocused();
    await entry.touch(pupil);

    const next = page.getByRole('button', { name: 'Next', exact: true });
    const stepped = [];
    while (await next.isVisible()) {
      stepped.push(await stepThrough(page, player));
      if (stepped.length === 2) await expectAccessible(page);
      await next.click();
      await expect(page.locator('nav [aria-current]')).toHaveText(`${stepped.length + 1}`);
      await player.look();
    }
    expect(stepped).toContain(true);

    for (const [attempt, verdict] of [
      [entry.fail, 'Not yet.'],
      [entry.pass, 'Lesson done!'],
    ]) {
      await attempt(pupil);
      await player.look();
      await player.button('Check').click();
      await expect(page.locator('.lesson-verdict')).toContainText(verdict, { timeout: 30_000 });
    }
    await expectAccessible(page);
    await player.button('All lessons').click();
    await expect(page.locator('.lesson-card', { hasText: 'Done' })).toHaveCount(1);
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the launcher leads to a lesson, whose link keeps its position or says what is wrong', async ({
    page,
    player,
  }) => {
    await page.goto('/');
    await page.getByRole('link', { name: 'Lessons and bots' }).tap();
    await expect(page.locator('.lesson-card')).toHaveCount(LESSONS.length);
    await expectAccessible(page);
    await player.look();
    await page.getByRole('link', { name: 'Where should I shoot?' }).tap();
    await player.look();
    await page.getByRole('gridcell', { name: 'E5, Destroyer' }).tap();
    await expect(page).toHaveURL(/at=.*E5v/);
    await page.reload();
    await expect(page.getByRole('gridcell', { name: 'E6, Destroyer' })).toBeVisible();
    for (const part of ['.lesson-picture', '.lesson-transport', '.lesson-question'])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });

    await page.goto('/#/battleship/learn/hunting?step=4&at=A1h-A1v-A3h-A9h-I10h');
    await expect(page.getByRole('alert')).toContainText('Ships may not overlap.');
    await player.button('20').tap();
    await player.button('To the end').tap();
    await expect(page.locator('.lesson-note').last()).toContainText('Well guessed!');
    await player.press('ArrowLeft');
    await expect(page.locator('.pseudocode [aria-current]')).toContainText('chance ←');

    await page.goto('/#/battleship/rules');
    await page.getByRole('link', { name: 'Learn how it works' }).tap();
    await expect(page).toHaveURL(/battleship\/learn/);
  });
});
