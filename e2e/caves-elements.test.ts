import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { Match } from '../src/engine/match.ts';
import { PERSON, replayOf } from '../src/engine/replay.ts';
import { caveOf } from '../src/games/caves/files/build.ts';
import { readSet } from '../src/games/caves/files/set.ts';
import { rules } from '../src/games/caves/rules.ts';
import { linkTo } from '../src/play/sharing.ts';
import { expect, PHONE, test } from './fixtures.ts';
import { dig } from './miner.ts';

const LOCKED = `[BDCFF]
[game]
[mapcodes]
k=KEY2
[/mapcodes]
[cave]
Name=Locked
Size=7 3
FrameTime=150
HatchingDelay=1
Colors=Blue Green White
[map]
WWWWWWW
WPk.F.W
WWWWWWW
[/map]
[/cave]
[/game]
[/BDCFF]`;

test.use(PHONE);

test('a cave has its own colours, introduces its things once, and shows what is carried', async ({
  page,
  player,
}) => {
  const match = new Match(rules, { cave: caveOf(readSet(LOCKED).caves[0]), set: 'Tests' }, 'seed');
  await player.takeClock();
  await page.goto(
    `/${await linkTo(replayOf(match, { preset: 'classic', players: [PERSON] }), 'play')}`,
  );
  await player.seated();
  const introduction = page.locator('.caves-introduction');
  await player.waitFor(introduction.getByText('It opens one door'));
  await player.button('Got it').tap();
  await expect(introduction).toContainText('Voodoo doll');

  await dig(player, '.9 r');
  await player.waitFor(page.getByRole('img', { name: 'Key ×1' }));
  await player.waitFor(player.button('In this cave'), 2000);
  const [red, , blue] = await page.locator('.caves-space canvas').evaluate((canvas) => {
    const { shown, size } = canvas.camera;
    return [
      ...canvas.getContext('2d').getImageData(3.5 * size - shown.x, 1.5 * size - shown.y, 1, 1)
        .data,
    ];
  });
  expect(blue).toBeGreaterThan(red + 20);

  await player.button('In this cave').tap();
  await expect(page.getByRole('dialog').locator('li b')).toHaveText([
    'Key',
    'Voodoo doll',
    'Steel',
    'Earth',
  ]);
  await page.clock.resume();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.reload();
  await expect(player.button('In this cave')).toBeVisible();
});

test('the editor places a rare element from its group, and saves it', async ({ page, player }) => {
  await page.goto('/#/caves/edit');
  await page.locator('.editor-palette').waitFor();
  const chooser = page.waitForEvent('filechooser');
  // Playwright begins to catch choosers a moment later, so the key must not be the very next thing.
  await player.look();
  await player.press('Control+o');
  await (
    await chooser
  ).setFiles({ name: 'locked.bd', mimeType: 'text/plain', buffer: Buffer.from(LOCKED) });
  await player.button('Items').tap();
  await player.button('Door').tap();
  await player.press('e');
  await expect(player.button('Teleporter')).toHaveAttribute('aria-pressed', 'true');
  await page.locator('main').focus();
  await player.press('ArrowRight', 'ArrowRight', 'Space');
  await expect(page.locator('.editor-place')).toHaveText('Teleporter at 4, 2');
  const download = page.waitForEvent('download');
  await player.press('Control+s');
  const saved = await readFile(await (await download).path(), 'utf8');
  expect(saved).toMatch(/=TELEPORTER[^]*Colors=Blue Green White/);
});
