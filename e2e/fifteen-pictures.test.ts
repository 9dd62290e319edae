import { expect, test } from './fixtures.ts';

test('the tiles show a picture or a photo, and a win is celebrated', async ({ page, player }) => {
  const face = () =>
    page
      .locator('.tile b')
      .first()
      .evaluate((tile) => getComputedStyle(tile).backgroundImage);
  const choosePhoto = async (name, buffer) => {
    const chooser = page.waitForEvent('filechooser');
    await player.look();
    await player.button('Your photo').click();
    await (await chooser).setFiles({ name, buffer, mimeType: 'image/png' });
  };
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('/#/fifteen/pictures');
  await player.button('Fox').click();
  await expect.poll(face).toContain('/fox-');

  await page.goto('/#/fifteen/pictures');
  await choosePhoto('notes.png', Buffer.from('no picture'));
  await expect(page.getByRole('alert')).toContainText('“notes.png” is not a picture');
  await choosePhoto('page.png', await page.screenshot());
  await expect.poll(face).toContain('data:image/jpeg');

  await player.open('fifteen/level/1');
  await page.reload();
  await expect.poll(face).toContain('data:image/jpeg');
  await page.evaluate(async () => {
    const paused = '.celebration { animation-play-state: paused !important }';
    document.adoptedStyleSheets = [await new CSSStyleSheet().replace(paused)];
  });
  await player.press('ArrowRight', 'ArrowDown');
  await expect(page.locator('.celebration svg').first()).toBeAttached();
  await page.evaluate(() => document.querySelector('.celebration').getAnimations()[0].finish());
  await expect(page.locator('.celebration')).toHaveCount(0);

  await page.goto('/#/fifteen/pictures');
  await player.button('Remove the photo').click();
  await expect(player.button('Numbers')).toHaveAttribute('aria-pressed', 'true');
});
