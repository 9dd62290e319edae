import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { summarise } from '../../src/arena/statistics.ts';
import { eachRound, playRound } from '../../src/arena/testing/bots.ts';
import { range } from '../../src/engine/grid.ts';
import { PERSON, replayOf } from '../../src/engine/replay.ts';
import { botModule } from '../../src/games/blocks/bots.ts';
import { definition } from '../../src/games/blocks/index.ts';
import { kicksOf } from '../../src/games/blocks/kicks.ts';
import type { Shape } from '../../src/games/blocks/shapes.ts';
import { inBrowser, playOn, scriptMsPerFrame } from '../browser.ts';
import { type Finding, type Suite, timeAsync } from '../report.ts';

const GAMES = 1000;
const KEYS = 20;
const ROTATIONS = '0R2L';

type Report = (finding: Finding) => void;
const stacker = botModule.bots.stacker!;

function compareKicks(report: Report): void {
  const file = path.join(process.env.OCTET_BENCH_DATA ?? '../shared/data', 'srs-kicks.json');
  if (!existsSync(file)) {
    return console.log(`  The kicks are NOT compared: there is no ${file}. Set OCTET_BENCH_DATA.`);
  }
  const tables = JSON.parse(readFileSync(file, 'utf8')) as Record<string, Record<string, unknown>>;
  const agreeing = (['I', 'J', 'L', 'S', 'T', 'Z'] satisfies Shape[]).flatMap((shape) =>
    Object.entries(tables[shape === 'I' ? 'I' : 'JLSTZ']!).filter(([turn, kicks]) => {
      const own = kicksOf(shape, ROTATIONS.indexOf(turn[0]!), ROTATIONS.indexOf(turn[2]!));
      return JSON.stringify(own) === JSON.stringify(kicks);
    }),
  );
  report({
    name: 'turns whose kicks agree with SRS',
    value: agreeing.length,
    unit: 'of 48',
    atLeast: 48,
  });
}

/** The games of `octet arena blocks --preset research --set height=10 --bots stacker`. */
async function holdArena(report: Report): Promise<void> {
  const setup = { ...definition.presets.research!, height: 10 };
  const rows: number[] = [];
  let pieces = 0;
  const [ms] = await timeAsync(async () => {
    const trial = { definition, setup, bots: [stacker], seed: 'arena' };
    for await (const { score, match } of eachRound(trial, GAMES)) {
      rows.push(score);
      pieces += match.log.length;
    }
  });
  const { mean, error } = summarise(rows);
  const note = `± ${Math.round(error)}, ${GAMES} games`;
  report({
    name: 'stacker on 10 × 10',
    value: Math.round(mean),
    unit: 'rows',
    atLeast: 5000,
    note,
  });
  const value = Math.round((1000 * pieces) / ms);
  report({ name: 'its speed, through Match', value, unit: 'pieces/s', atLeast: 100_000 });
}

/** How many of some keys have not changed the picture when the next frame has been drawn. */
function lateKeys(page: Page): Promise<number> {
  return page.evaluate(async (keys) => {
    const canvas = document.querySelector<HTMLCanvasElement>('.blocks-well canvas')!;
    const frame = (): Promise<number> => new Promise(requestAnimationFrame);
    let late = 0;
    for (let count = 0; count < keys; count++) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      const before = canvas.toDataURL();
      const code = count % 2 === 0 ? 'ArrowLeft' : 'ArrowRight';
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
      await frame();
      if (canvas.toDataURL() === before) late++;
    }
    return late;
  }, KEYS);
}

/** A person who taps ten keys a second takes over a game under way, against `striker` at full pace. */
async function playVersus(report: Report): Promise<void> {
  const setup = { ...definition.presets.versus!, paceMs: 50 };
  const bots = [stacker, stacker];
  const { match } = await playRound({ definition, setup, bots, seed: 'bench', cap: 1500 });
  await inBrowser(async (page) => {
    await playOn(page, replayOf(match, { preset: 'versus', players: [PERSON, 'striker'] }));
    await page.keyboard.press('Enter');
    await page.locator('.curtain').waitFor({ state: 'detached' });
    const value = await scriptMsPerFrame(page, async () => {
      for (const count of range(60)) {
        await page.keyboard.press(['ArrowLeft', 'ArrowUp', 'ArrowRight'][count % 3]!);
        await page.waitForTimeout(100);
      }
    });
    if (await page.locator('.end-panel').isVisible()) throw new Error('The game ended too soon');
    report({ name: 'script per frame in versus', value, unit: 'ms', atMost: 2 });

    await page.goto('/#/blocks?preset=sprint&seed=bench');
    await page.getByRole('button', { name: 'Yes' }).click();
    await page.locator('[data-tally="left"]').waitFor();
    const late = await lateKeys(page);
    report({
      name: 'keys not shown in the next frame',
      value: late,
      unit: `of ${KEYS}`,
      atMost: 0,
    });
  });
}

export const run: Suite = async (report) => {
  compareKicks(report);
  await playVersus(report);
  await holdArena(report);
};
