// A library of GDash's size, made by repeating the sets in CAVE_SETS/library under other names.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { range } from '../../src/engine/grid.ts';
import { zipOf } from '../../src/games/caves/testing/sets.ts';
import { inBrowser } from '../browser.ts';
import { CAVE_SETS, hasCaveSets } from '../cave-sets.ts';
import type { Suite } from '../report.ts';
import { inFolder } from '../server-usage.ts';

const SETS = 1200;

/** By the clock, from choosing the files until the frame after the list has come. */
async function listingMs(page: Page, button: string, files: string): Promise<number> {
  await page.goto('/#/caves/choose');
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  await chooser;
  const startedAt = performance.now();
  await (await chooser).setFiles(files);
  await page
    .locator('.library li')
    .nth(SETS - 1)
    .waitFor({ state: 'attached' });
  await page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
  );
  return performance.now() - startedAt;
}

/** The share of frames that come in time while the list is scrolled by 60 pixels a frame. */
function scroll(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const frame = (): Promise<number> => new Promise((resolve) => requestAnimationFrame(resolve));
    let [last, inTime] = [await frame(), 0];
    for (let count = 0; count < 200; count++) {
      scrollBy(0, 60);
      const now = await frame();
      inTime += Number(now - last < 25);
      last = now;
    }
    return inTime / 2;
  });
}

export const run: Suite = async (report) => {
  if (!hasCaveSets()) return;
  const source = path.join(CAVE_SETS, 'library');
  const names = readdirSync(source);
  const files = Object.fromEntries(
    range(SETS).map((index) => {
      const name = names[index % names.length]!;
      return [`${index}_${name}`, readFileSync(path.join(source, name))];
    }),
  );
  await inFolder(async (folder) => {
    const [zip, unpacked] = [path.join(folder, 'all.zip'), path.join(folder, 'all')];
    writeFileSync(zip, await zipOf(files));
    mkdirSync(unpacked);
    for (const [name, bytes] of Object.entries(files))
      writeFileSync(path.join(unpacked, name), bytes);
    const listed = await inBrowser((page) => listingMs(page, 'Open a folder', unpacked));
    report({ name: `a folder of ${SETS} sets is listed`, value: listed, unit: 'ms', atMost: 2000 });
    await inBrowser(async (page) => {
      const value = await listingMs(page, '.zip', zip);
      report({ name: `a .zip of ${SETS} sets is listed`, value, unit: 'ms', atMost: 2000 });
      report({
        name: 'frames in time while it scrolls',
        value: await scroll(page),
        unit: '%',
        atLeast: 95,
      });
    });
  });
};
