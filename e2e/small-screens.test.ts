import { readdirSync } from 'node:fs';
import { Match } from '../src/engine/match.ts';
import { GAME_IDS } from '../src/games/catalogue.ts';
import { definition as rex } from '../src/games/rex/index.ts';
import { linkTo } from '../src/play/sharing.ts';
import { expect, PHONE, test } from './fixtures.ts';
import { cutTexts, resize } from './legibility.ts';
import { playthroughOf, startOf } from './playthroughs.ts';

const LANGUAGES = readdirSync('src/i18n').filter((name) => !name.includes('.'));
const WORDIEST = ['hu', 'uk'];
const NARROW = [
  [320, 568],
  [360, 640],
];

test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

for (const language of LANGUAGES) {
  test(`every title reads whole in ${language}`, async ({ page, player }) => {
    const check = async (address, parts) => {
      await page.goto(`/?lang=${language}${address}`);
      await expect(page.locator(parts).first()).toBeVisible();
      // At its end a replay tells the result in the bar.
      await player.look();
      await player.press('End');
      for (const size of NARROW) {
        await resize(player, size);
        expect.soft(await cutTexts(page.locator(parts)), `at ${size[0]} px`).toEqual([]);
      }
    };
    await check('#/', '.card, .launcher h1');
    for (const game of GAME_IDS) {
      const bar = `[data-game=${game}] .bar`;
      await check(`#/${game}/daily`, `${bar}:has([data-daily])`);
      if (!WORDIEST.includes(language)) continue;
      await check(await linkTo(playthroughOf(game), 'watch'), `${bar}:has(~ .transport)`);
    }
  });
}

test('Rex tells whole what each shot did, and whose it was', async ({ page, player }) => {
  const replay = playthroughOf('rex');
  const match = new Match(rex.rules, replay.setup, replay.seed);
  const firstOfEach = new Map();
  for (const [index, [, seat, shot]] of replay.log.entries()) {
    match.act(seat, shot);
    const { outcome } = match.view(seat).events.at(-1);
    if (!firstOfEach.has(outcome)) firstOfEach.set(outcome, replay.log.slice(0, index + 1));
  }
  expect(firstOfEach.size).toBe(4);

  const news = page.locator('.rex-news [role=status]');
  for (const language of ['en', 'hu', 'uk']) {
    for (const [outcome, log] of firstOfEach) {
      const part = { ...replay, log, time: log.at(-1)[0], result: undefined };
      await page.goto(`/?lang=${language}${await linkTo(part, 'watch')}`);
      await player.seated();
      await player.look();
      await player.press('End');
      await expect(news).toHaveAttribute('data-outcome', outcome);
      await expect(news).toContainText(/\d[^:]*: \S/);
      expect.soft(await cutTexts(news)).toEqual([]);
    }
  }
});

test('long words on the cards of Pairs read whole', async ({ page, player }) => {
  const words = [
    'Donaudampfschifffahrtsgesellschaftskapitän',
    'megszentségteleníthetetlenségeskedéseitekért',
    'to look forward to something with much warmth and wonder',
    'ШИРОКОМАСШТАБНИЙ ЖУЖМОМ ЩОДУХУ ШУМОМ ЩОМИТІ ЖВАВО',
    'Wammmm mummmm wowwww mammmm Wummmm momwww mmmmmm wwwwww',
    '一石二鳥一期一会十人十色以心伝心温故知新花鳥風月',
  ];
  const pairs = Array.from({ length: 28 }, (_, index) =>
    [0, 1].map((side) => `${words[(index + side) % words.length]}${'ab'[side]}${index}`),
  );
  const faces = page.locator('[data-up] .card-front');
  const setup = { style: 'traditional', players: 1, deck: { name: 'Long', pairs } };
  await player.takeClock();
  await page.goto(`/${await startOf('pairs', 'classic', setup)}`);
  await player.seated();
  for (let turn = 0; turn < 16; turn++) {
    await player.look();
    await player.press('ArrowRight', 'Enter');
    await expect(faces).toHaveCount(1 + (turn % 2));
    expect.soft(await cutTexts(faces)).toEqual([]);
  }
});

test('of two people on an upright phone, each has the side of their own well', async ({
  page,
  player,
}) => {
  await player.takeClock();
  await page.goto(`/${await startOf('blocks', 'versus')}`);
  await player.seated();
  await player.look();
  await player.press('Enter');
  await player.wait(4000);
  for (const seat of [0, 1]) {
    const well = await page.locator(`[data-seat="${seat}"] > .blocks-well`).boundingBox();
    for (const y of [well.y + 5, well.y + well.height - 5]) {
      await player.swipe({ x: well.x + well.width / 2, y });
      await player.wait(300);
    }
  }
  // A running game is saved only once a second, and a paused one at once.
  await player.button('Pause').click();
  const { log } = await player.savedReplay('blocks');
  expect(log.filter(([, , action]) => action === 'cw').map(([, seat]) => seat)).toEqual([
    0, 0, 1, 1,
  ]);
});

test('the note that the computer plays lies above the board', async ({ page, player }) => {
  await player.takeClock();
  await player.open('blocks');
  await player.press('v');
  await expect(player.button('Take over')).toBeVisible();
  const [note, board] = await Promise.all(
    ['.advice', '.board-space'].map((part) => page.locator(part).boundingBox()),
  );
  expect(note.y + note.height).toBeLessThanOrEqual(board.y);
});
