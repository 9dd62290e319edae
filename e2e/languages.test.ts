import { GAME_IDS } from '../src/games/catalogue.ts';
import { withConsole } from './console.ts';
import { expect, PHONE, test as inBrowser } from './fixtures.ts';

const test = withConsole(inBrowser);

test.describe('in a Hungarian browser', () => {
  test.use({ locale: 'hu-HU' });

  test('the page speaks Hungarian, until the setting or the address says otherwise', async ({
    page,
    player,
  }) => {
    await page.goto('/');
    await expect(page.getByRole('heading', { name: 'Számkirakó' })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'hu');
    await player.button('Beállítások').click();
    await player.button('Polski').click();
    await player.press('Escape');
    await expect(page.getByRole('heading', { name: 'Wąż' })).toBeVisible();
    await page.reload();
    await expect(page.getByRole('heading', { name: 'Wąż' })).toBeVisible();

    await page.goto('/?lang=cs#/battleship/rules');
    for (const name of ['Štístko', 'Logik', 'Podvodník']) {
      await expect(page.getByRole('term').filter({ hasText: name })).toBeVisible();
    }
  });
});

test('the terminal follows the system, then the setting, and --lang above both', async ({
  octet,
}) => {
  const env = { LANG: 'uk_UA.UTF-8', LANGUAGE: '' };
  const term = octet('play', { env });
  await term.shows('Змійка');
  term.press('2');
  await term.shows('Мова');
  term.press('right', 'right');
  await term.shows('Magyar');
  await term.shows('Beállítások');
  await term.hides('Налаштування');
  term.press('escape');
  await term.shows('Türelem tüske');
  term.press('\u0003');
  await term.exit;

  await octet('play', { env }).shows('Türelem tüske');
  await octet('play --lang cs', { env }).shows('Lodě');
  const wrong = octet('--lang xx rules pegs');
  expect(await wrong.exit).toBe(2);
  await wrong.shows('one of: en, hu, cs');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('no text of a game under way stays in the old language', async ({ page, player }) => {
    const english = () =>
      page.locator('.match-body').evaluate((match) => {
        const labels = [...match.querySelectorAll('[aria-label]')].map((each) => each.ariaLabel);
        const all = [match.textContent, ...labels].join(' ');
        return all.replaceAll(/Esc|Enter|Shift|Backspace/g, '').match(/[a-z]{3,}/g) ?? [];
      });
    await player.takeClock();
    for (const game of GAME_IDS) {
      await page.goto(`/?lang=en#/${game}/daily`);
      await player.seated();
      await player.look();
      await player.press('a', '1', 'ArrowDown', 'Enter');
      await player.look();
      await player.button('Menu').click();
      await player.button('Settings').click();
      await player.button('English').click();
      await player.button('Українська').click();
      await expect(page.locator('html')).toHaveAttribute('lang', 'uk');
      await player.wait(200);
      await player.painted();
      expect.soft(await english(), game).toEqual([]);
    }
  });
});
