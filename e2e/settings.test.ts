import { withConsole } from './console.ts';
import { expect, test as inBrowser } from './fixtures.ts';

const test = withConsole(inBrowser);

async function openSettings(player) {
  await player.button('Menu').click();
  await player.button('Settings').click();
}

test('a typed value is kept however its dialog is closed, and a bad one is explained', async ({
  page,
  player,
}) => {
  const field = page.getByRole('spinbutton').first();
  const type = async (value) => {
    await field.selectText();
    await page.keyboard.type(value);
  };
  await player.open('blocks');
  await openSettings(player);
  for (const [value, close] of [
    ['90', () => player.press('Escape')],
    ['110', () => page.mouse.click(5, 400)],
    ['130', () => player.button('Close').click()],
  ]) {
    await type(value);
    await close();
    await openSettings(player);
    await expect(field).toHaveValue(value);
  }
  await type('9000');
  await player.press('Escape');
  await expect(page.getByRole('alert')).toContainText('500');
  await player.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('two keys can be swapped, and one removed', async ({ page, player }) => {
  const keysOf = (name) => page.getByRole('group', { name, exact: true }).getByRole('button');
  await player.open('blocks');
  await openSettings(player);
  await keysOf('Hold').first().click();
  await player.press('Space');
  await expect(keysOf('Hold').first()).toHaveText('Space');
  await expect(keysOf('Hard drop').first()).toHaveText('C');

  await keysOf('Half turn').first().click();
  await player.press('Tab', 'Enter');
  await expect(keysOf('Half turn')).toHaveText(['Add', 'Add']);
  await expect(keysOf('Half turn').first()).toBeFocused();
  await player.press('Escape');
  await expect(page.locator('.help-line')).toContainText('C Hard drop');
  await expect(page.locator('.help-line')).not.toContainText('Half turn');
});

test('in the terminal too, two keys can be swapped, and one removed', async ({ octet }) => {
  const term = octet('play pegs');
  await term.shows('Menu');
  term.press('escape');
  await term.clickOn('Settings');
  await term.clickOn('Up');
  await term.shows('Press a key');
  term.press('down');
  await term.shows(/Up +↓ +W/);
  await term.shows(/Down +↑ +S/);
  term.press('\u007f');
  await term.shows(/Up +W/);
});
