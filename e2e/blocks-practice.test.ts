import { writeFumen } from '../src/games/blocks/fumen/fumen.ts';
import { expect, test } from './fixtures.ts';

const NOTE = '<b>Two</b> & more';
const FUMEN = writeFumen([
  { rows: ['XXXX..XXXX'], comment: 'One' },
  { rows: ['XXX....XXX'], comment: `#Q=[](I)OT;${NOTE}` },
]);

test('a fumen is pasted, painted, played with a plan, undone and shared', async ({
  page,
  player,
}) => {
  await page.goto('/');
  await player.button('Paste a code').click();
  await page.getByRole('textbox').fill(`https://example.org/?${FUMEN}`);
  await player.button('Open').click();
  await player.button('Next page').click();
  await expect(page.getByLabel('Comment')).toHaveValue(NOTE);
  await player.button('Column 1, row 2: empty').click();
  await page.getByLabel('Queue').fill('iq');
  await expect(page.getByText('A queue has only the letters')).toBeVisible();
  await expect(page.getByLabel('Queue')).toHaveValue('IOT');
  await player.look();

  await expect(page).toHaveURL(/page=2/);
  await player.button('Play').click();
  await expect(player.figure('lines')).toHaveText('0');
  await player.press('h');
  await expect(page.locator('.advice')).toContainText('as numbered');
  await player.press('Space');
  await expect(player.figure('lines')).toHaveText('1');
  await player.press('u');
  await expect(player.figure('lines')).toHaveText('0');
  await player.press('r');
  await expect(player.figure('lines')).toHaveText('1');

  await player.button('Edit the position').click();
  await expect(page.getByText('Page 4 of 4')).toBeVisible();
  await expect(player.button('Column 1, row 1: Garbage')).toBeVisible();
  await player.button('Open a fumen').click();
  await page.getByRole('textbox', { name: 'Fumen' }).fill(FUMEN.slice(0, -1));
  await player.button('Open').click();
  await expect(page.getByText('ends in the middle of a page')).toBeVisible();
  await page.getByRole('textbox', { name: 'Fumen' }).fill(FUMEN);
  await page.keyboard.press('Enter');
  await player.button('Share').click();
  await expect(page.getByRole('textbox', { name: 'Fumen', exact: true })).toHaveValue(FUMEN);
});

test('a review names three placements, and opens one in Practice', async ({ page, player }) => {
  await player.open('blocks?preset=modern&seed=7');
  while (await player.button('Pause').isEnabled()) await player.press('Space');
  await player.button('Review').click();
  await expect(player.button('Open in Practice')).toHaveCount(3);
  await player.look();
  await player.button('Open in Practice').first().click();
  await player.button('Edit the position').click();
  await expect(page.getByText('Page 1 of 6')).toBeVisible();
  await expect(page.getByLabel('Comment')).toHaveValue(/^Yours/);
});
