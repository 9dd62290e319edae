import { mkdirSync, writeFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { corridor, setText, zipOf } from '../src/games/caves/testing/sets.ts';
import { withConsole } from './console.ts';
import { test as base, expect } from './fixtures.ts';

const test = withConsole(base);

const FILES = {
  'Deep_Dash.bd': setText(
    'Deep',
    [corridor('One'), corridor('Two')],
    'Lives=1 3\nStory=Dig <b>deep</b>.',
  ),
  'Broken.bd': 'not a set',
};

test('a library is searched, and one of its sets is played as an arcade run', async ({
  page,
  player,
}) => {
  await player.takeClock();
  await page.goto('/#/caves/choose');
  const chooser = page.waitForEvent('filechooser');
  await player.button('Open a .bd, .gds or .zip file').click();
  await (
    await chooser
  ).setFiles({
    name: 'all.zip',
    mimeType: 'application/zip',
    buffer: Buffer.from(await zipOf(FILES)),
  });
  await player.waitFor(player.button('Broken'));
  await player.button('Broken').click();
  await player.waitFor(page.getByText(/Broken.*no cave/));
  await page.getByRole('searchbox').fill('deep');
  await page.reload();
  await player.waitFor(page.getByText('1 set', { exact: true }));
  await player.button('Deep Dash').click();
  await player.waitFor(page.getByText('Dig <b>deep</b>.'));
  await player.look();
  await player.button('Begin a run').click();

  await player.waitFor(player.figure('lives'));
  await page.keyboard.down('ArrowRight');
  await player.seesTheEnd();
  await page.keyboard.up('ArrowRight');
  await expect(player.button('Play again')).toHaveCount(0);
  await player.press('r');
  await player.wait(500);
  await expect(player.button('Next cave')).toBeVisible();
  await page.goto('/#/caves/set?name=Deep');
  await player.waitFor(player.button('Continue: Cave 2'));
  await player.look();
  await player.button('Continue: Cave 2').click();

  await player.waitFor(player.figure('lives'));
  await expect(player.figure('score')).toHaveText('300');
  await page.keyboard.down('ArrowRight');
  await player.seesTheEnd();
  await player.waitFor(page.getByText(/whole set! Score: 600.*number 1 among/));
  await player.button('Choose a cave').click();
  await player.waitFor(page.getByRole('row', { name: /^1\. 600 Cave 2/ }));
  await page.clock.resume();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('the terminal opens a folder as a library, and begins a run', async ({ octet }, {
  outputDir,
}) => {
  mkdirSync(outputDir, { recursive: true });
  for (const [name, text] of Object.entries(FILES)) writeFileSync(`${outputDir}/${name}`, text);
  const term = octet(`play caves --file ${outputDir}`);
  await term.shows('▸ Broken');
  term.press('d', 'e', 'e');
  await term.shows('▸ Deep Dash');
  term.press('enter');
  await term.shows('Arcade run');
  term.press('a');
  await term.shows('Begin a run');
  term.look();
  term.press('enter');
  await term.shows(/Lives 1 +Diamonds/);
});
