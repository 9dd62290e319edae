// What every browser besides Chromium must do, both in a secure context and outside one.
import { mkdirSync, writeFileSync } from 'node:fs';
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { Match } from '../../src/engine/match.ts';
import { PERSON, replayOf } from '../../src/engine/replay.ts';
import { cellsOf } from '../../src/games/battleship/ship.ts';
import { GAME_IDS, loadGame } from '../../src/games/catalogue.ts';
import { linkTo } from '../../src/play/sharing.ts';
import { enter, invite, move, scratchFolder } from '../headless.ts';
import { serve } from '../hosting.ts';
import { faultsSeen, middleOf, savedMatch, textOf, watchForFaults } from './in-page.ts';
import { HOME_NAME, proxyTo } from './proxy.ts';

export const WINDOW = { width: 1280, height: 720 };
const SCREENSHOTS = '.cache/screenshots';
const BOARD = '.board-space > *';
/** Longer than a new screen ignores inputs for, so that a second try is always taken. */
const RETRY_MS = 700;

/** For each game, a move: keys to press, and selectors of what to click. */
const MOVES = {
  fifteen: ['.tile[data-slides]'],
  pairs: ['ArrowLeft', 'Enter'],
  pegs: ['[data-hole=e3]', '[data-hole=e5]'],
  rex: ['Enter'],
  battleship: ['s'],
  snake: ['ArrowUp'],
  blocks: ['ArrowLeft', ' '],
  caves: ['ArrowRight'],
};

const SECOND_MOVES = { ...MOVES, pegs: ['[data-hole=e6]', '[data-hole=e4]'] };

/** The snake's garden has no walls, so that it is still alive however slow the machine is. */
async function hashOf(game) {
  if (game !== 'snake') return `#/${game}`;
  const { rules, presets } = await loadGame(game);
  const match = new Match(rules, { ...presets.garden, wrap: true }, 'seed');
  return linkTo(replayOf(match, { preset: 'garden', players: [PERSON] }), 'play');
}

/** `launch` starts the browser behind a SOCKS proxy, and resolves with the ways to drive its page. */
export async function testBrowser(name, launch) {
  const home = scratchFolder(afterAll);
  const server = await serve(['--data', home]);
  afterAll(() => server.kill());
  const proxy = await proxyTo(server.port);
  afterAll(proxy.close);
  const env = { PATH: process.env.PATH, HOME: home, LANG: 'en_GB.UTF-8' };
  const page = await launch({ proxyPort: proxy.port, env });
  afterAll(page.close);
  mkdirSync(SCREENSHOTS, { recursive: true });

  const shows = (selector) => expect.poll(() => page.evaluate(middleOf, selector)).not.toBeNull();

  async function load(game, navigate) {
    await navigate();
    await page.evaluate(watchForFaults);
    await shows(`[data-game=${game}] ${BOARD}`);
  }

  async function click(selector, index = 0) {
    const point = await page.evaluate(middleOf, selector, index);
    if (point) await page.click(point);
  }

  /** Gives an input, and gives it again for as long as it has had no effect. */
  async function insist(input, hasWorked) {
    let triedAt = -Infinity;
    const step = async () => {
      if (await hasWorked()) return true;
      if (performance.now() - triedAt < RETRY_MS) return false;
      await input();
      triedAt = performance.now();
      return false;
    };
    await expect.poll(step).toBe(true);
  }

  /** Moves until the saved match has more than `count` inputs, and returns that match. */
  async function moveIn(game, moves, count) {
    const saved = () => page.evaluate(savedMatch, game);
    const input = async () => {
      for (const each of moves[game]) await (/^[.[]/.test(each) ? click(each) : page.press(each));
    };
    await insist(input, async () => (await saved()).log.length > count);
    return saved();
  }

  describe.each([
    ['127.0.0.1', true],
    [HOME_NAME, false],
  ])(`${name} at %s`, (host, isSecure) => {
    const site = `http://${host}:${server.port}/`;
    const keepScreenshot = async (what) =>
      writeFileSync(`${SCREENSHOTS}/${name}-${host}-${what}.png`, await page.screenshot());

    afterEach(async ({ task }) => {
      if (task.result.state === 'fail') await keepScreenshot(`failed-${task.name.split(' ')[0]}`);
      expect(await page.evaluate(faultsSeen)).toEqual([]);
      expect(await page.evaluate(() => isSecureContext)).toBe(isSecure);
    });

    test.each(GAME_IDS)('%s starts, takes a move, and comes back after a reload', async (game) => {
      const url = site + (await hashOf(game));
      await load(game, () => page.open(url));
      const before = await moveIn(game, MOVES, 0);
      if (!isSecure) await keepScreenshot(game);
      expect(await page.evaluate(faultsSeen)).toEqual([]);

      await load(game, page.reload);
      let after = await page.evaluate(savedMatch, game);
      if ((await loadGame(game)).realTime) {
        await expect.poll(() => page.evaluate(textOf, '.curtain')).toContain('Resume');
      } else after = await moveIn(game, SECOND_MOVES, after.log.length);
      expect(after.seed).toBe(before.seed);
      expect(after.log.slice(0, before.log.length)).toEqual(before.log);
    });

    test('a page in the back/forward cache does not keep the next from its saves', async () => {
      await load('fifteen', () => page.open(`${site}#/fifteen`));
      const { log } = await page.evaluate(savedMatch, 'fifteen');
      const before = await moveIn('fifteen', MOVES, log.length);
      await page.open('about:blank');
      await load('fifteen', () => page.open(`${site}#/fifteen`));
      const after = await moveIn('fifteen', MOVES, before.log.length);
      expect(after.seed).toBe(before.seed);
    });

    test('an online battle is played to its end', async () => {
      const { link, device } = await invite(server.url, 'battleship', { changes: { fleet: '2' } });
      const friend = await enter(link, device);
      const { stage } = friend;
      await load('battleship', () => page.open(site + new URL(link).hash));
      await move(friend, 'ready');
      await insist(
        () => click('.battleship-dock .primary'),
        () => stage.view.phase === 'battle',
      );
      const targets = cellsOf(stage.setup, stage.view.waters[0].ships[0]);
      // Opposite corners cannot sink a ship.
      for (const [turn, corner] of [0, 99].entries()) {
        await move(friend, corner);
        const cell = targets[turn];
        await insist(
          () => click('[aria-label="Player 1\'s fleet"] [role=gridcell]', cell),
          () => stage.view.waters[0].marks[cell] === 'hit',
        );
      }
      await expect.poll(() => page.evaluate(textOf, '.end-panel')).toContain('You win!');
      if (!isSecure) await keepScreenshot('online');
    });
  });
}
