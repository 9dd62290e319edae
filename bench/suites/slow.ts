import type { Page } from '@playwright/test';
import { range } from '../../src/engine/grid.ts';
import { GAME_IDS } from '../../src/games/catalogue.ts';
import { inBrowser, openGame } from '../browser.ts';
import { percentile, type Suite } from '../report.ts';

const SLOWDOWN = 4;
const STARTS = 5;
const KEYS = 90;
const KEY_EVERY_MS = 140;
/**
 * Round and round a widening square, with Enter on the way: some sort of play in every game. Enter
 * comes first, since Battleship would not begin once the arrows had pushed one ship onto another.
 */
const ROUND = ['Right', 'Down', 'Left', 'Up'].flatMap((way, side) => [
  'Enter',
  ...range(side < 2 ? 3 : 2).map(() => `Arrow${way}`),
]);

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  /** The thread's own time, slowing included, without what other processes took from it. */
  readonly tdur?: number;
}

async function slowDown(page: Page): Promise<void> {
  const tools = await page.context().newCDPSession(page);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}

/** From the request for the page to the frame after the first card has taken the focus. */
async function startMs(page: Page): Promise<number> {
  await slowDown(page);
  await page.addInitScript(() => {
    const mark = (): void => void setTimeout(() => performance.mark('usable'));
    addEventListener('focusin', () => requestAnimationFrame(mark), { once: true });
  });
  await page.goto('/');
  const usable = await page.waitForFunction(
    () => performance.getEntriesByName('usable')[0]?.startTime,
    undefined,
    { polling: 250 },
  );
  return (await usable.jsonValue())!;
}

/** The script time of each frame: all that has run since the last, up to the painting of this one. */
function framesOf(events: readonly TraceEvent[]): number[] {
  const { pid, tid } = events.find(({ name }) => name === 'TimeStamp')!;
  const own = events.filter((event) => event.pid === pid && event.tid === tid);
  const frames: number[] = [];
  let [spent, busyUntil, hasBegun] = [0, 0, false];
  for (const { name, ts, dur = 0, tdur = dur } of own.sort((one, other) => one.ts - other.ts)) {
    if (name === 'TimeStamp') hasBegun = true;
    else if (name === 'PrePaint' && hasBegun) {
      frames.push(spent / 1000);
      [spent, hasBegun] = [0, false];
    } else if ((name === 'FunctionCall' || name === 'RunMicrotasks') && ts >= busyUntil) {
      spent += tdur;
      busyUntil = ts + dur;
    }
  }
  return frames.slice(1);
}

async function framesIn(page: Page, game: string): Promise<number[]> {
  await page.goto('/');
  await openGame(page, game);
  await slowDown(page);
  await page.evaluate(() => {
    requestAnimationFrame(function mark() {
      console.timeStamp('frame');
      requestAnimationFrame(mark);
    });
  });
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  for (const count of range(KEYS)) {
    await page.keyboard.press(ROUND[count % ROUND.length]!);
    await page.waitForTimeout(KEY_EVERY_MS);
  }
  const trace = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  return framesOf(trace.traceEvents);
}

export const run: Suite = async (report) => {
  const starts: number[] = [];
  while (starts.length < STARTS) starts.push(await inBrowser(startMs));
  const note = `median of ${STARTS} first visits`;
  report({
    name: 'launcher usable',
    value: percentile(starts, 50),
    unit: 'ms',
    atMost: 1000,
    note,
  });
  for (const game of GAME_IDS) {
    const frames = await inBrowser((page) => framesIn(page, game));
    report({
      name: `script in 99% of frames, ${game}`,
      value: percentile(frames, 99),
      unit: 'ms',
      atMost: 16,
      note: `${frames.length} frames`,
    });
  }
};
