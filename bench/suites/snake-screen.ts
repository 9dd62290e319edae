import { Match } from '../../src/engine/match.ts';
import { PERSON, replayOf } from '../../src/engine/replay.ts';
import { tourFrom } from '../../src/games/snake/bots/tour.ts';
import { definition, segment, type SnakeGame } from '../../src/games/snake/index.ts';
import { inBrowser, playOn, scriptMsPerFrame } from '../browser.ts';
import type { Suite } from '../report.ts';

const SEGMENTS = 1500;
/** The snake is left with a straight run of this many steps ahead. */
const CLEAR_STEPS = 60;

/** The classic field, with more raspberries so that the snake grows within a day of play. */
function longSnake(): Match<SnakeGame> {
  const setup = { ...definition.presets.classic!, raspberries: 9 };
  const match = new Match(definition.rules, setup, 'bench');
  for (;;) {
    const snake = match.view(0).snakes[0]!;
    const head = segment(snake, 0);
    const way = tourFrom(setup, head);
    const hasRun =
      way === snake.heading && way === 'right' && head % setup.width < setup.width - CLEAR_STEPS;
    if (snake.length >= SEGMENTS && hasRun) return match;
    match.act(0, way);
    match.advanceTo(match.nextTickAt);
  }
}

export const run: Suite = async (report) => {
  const replay = replayOf(longSnake(), { preset: 'classic', players: [PERSON] });
  const value = await inBrowser(async (page) => {
    await playOn(page, replay);
    await page.keyboard.press('Enter');
    await page.locator('.curtain').waitFor({ state: 'detached' });
    const perFrame = await scriptMsPerFrame(page, () => page.waitForTimeout(6000));
    if (await page.locator('.end-panel').isVisible()) throw new Error('The snake crashed too soon');
    return perFrame;
  });
  report({ name: `script per frame, ${SEGMENTS} segments`, value, unit: 'ms', atMost: 2 });
};
