import { withConsole } from './console.ts';
import { expect, test as inBrowser } from './fixtures.ts';
import { Player } from './player.ts';

const test = withConsole(inBrowser);
const FIRST_JUMP = ['up', 'up', 'enter', 'down', 'down', 'enter'];

test('two tabs play one game as two profiles, and each keeps its own', async ({ page, player }) => {
  const jump = async (each) => {
    await each.open('pegs');
    await each.press('ArrowUp', 'ArrowUp', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter');
    await expect(each.button('Undo')).toBeEnabled();
  };
  await jump(player);

  const other = new Player(await page.context().newPage());
  const click = async (name) => {
    await other.look();
    await other.button(name).click();
  };
  await other.page.goto('/');
  for (const name of ['Settings', 'Add or change', 'Add a profile']) await click(name);
  await other.page.getByRole('textbox', { name: 'Name' }).fill('<b>Ben</b>');
  for (const name of ['Save', '<b>Ben</b>']) await click(name);
  await expect(other.button('<b>Ben</b> is playing. Switch player')).toBeVisible();
  await expect(other.page.getByRole('link', { name: 'Play: Pegs' })).toBeVisible();
  await jump(other);

  await expect(player.button('Undo')).toBeEnabled();
  await page.goto('/');
  await expect(player.button('Player 1 is playing. Switch player')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Continue: Pegs' })).toBeVisible();
  const third = new Player(await page.context().newPage());
  await third.page.goto('/');
  await expect(third.button('<b>Ben</b> is playing. Switch player')).toBeVisible();
});

test('--profile makes a profile but refuses a slip, and the launcher switches', async ({
  octet,
}) => {
  const term = octet('play pegs --profile Anna');
  await term.shows('“Anna” is a new, empty profile');
  term.press(...FIRST_JUMP);
  await term.shows('Pegs 43');

  const slip = octet('--profile Anan play');
  await slip.shows('Did you mean “Anna”?');
  expect(await slip.exit).toBe(1);

  const other = octet('play');
  await other.shows(/Player 1[^]*Pegs +Play/);
  other.press('\t', '1');
  await other.shows(/Octet .* Anna[^]*Pegs +Continue/);
  await octet('play').shows(/Octet .* Anna/);
});
