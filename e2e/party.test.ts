import { expect, PHONE, test } from './fixtures.ts';

test.use(PHONE);

test('eight wells fit a phone, and a tap or a key chooses the target', async ({ page, player }) => {
  await player.takeClock();
  await player.open('blocks?preset=party');
  await player.press('n');
  await page.getByRole('spinbutton', { name: 'Wells' }).fill('8');
  await player.press('Tab');
  await page.getByRole('dialog').getByRole('button', { name: 'Start' }).click();
  await player.look();
  await player.press('ArrowLeft');
  await player.wait(200);

  const wells = page.locator('.blocks-rival, .blocks-cabinet, .bar [data-seat]');
  await expect(wells).toHaveCount(16);
  for (const each of await wells.all()) await expect(each).toBeInViewport({ ratio: 1 });
  await player.button('Well: Stacker 8').tap();
  await player.wait(200);
  await expect(player.button('Well: Stacker 8')).toHaveAttribute('aria-pressed', 'true');
  await player.press('s');
  await player.wait(200);
  await expect(player.button('Target: Stacker 2')).toBeVisible();
});
