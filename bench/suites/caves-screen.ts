import type { Page } from '@playwright/test';
import { range } from '../../src/engine/grid.ts';
import { Match } from '../../src/engine/match.ts';
import { below } from '../../src/engine/random.ts';
import { PERSON, replayOf } from '../../src/engine/replay.ts';
import { seeded } from '../../src/engine/seed.ts';
import { type Cave, drawn, MAX_SIDE } from '../../src/games/caves/cave.ts';
import '../../src/games/caves/community/index.ts';
import { USUAL_PHYSICS } from '../../src/games/caves/community/physics.ts';
import * as E from '../../src/games/caves/elements/all.ts';
import { rules } from '../../src/games/caves/rules.ts';
import { inBrowser, playOn, scriptMsPerFrame } from '../browser.ts';
import type { Suite } from '../report.ts';

const LANE = 20;
const WALK_MS = 6000;

/** The largest cave, full of all sorts, with a lane of earth and diamonds between two walls. */
function busyCave(): Cave {
  const rng = seeded('bench');
  const symbolAt = (x: number, y: number): string => {
    if (y === LANE) return x === LANE ? 'P' : '...d'[x % 4]!;
    return Math.abs(y - LANE) === 1 ? 'W' : '..........rrrddw   b'[below(rng, 20)]!;
  };
  const rows = range(MAX_SIDE).map((y) =>
    range(MAX_SIDE)
      .map((x) => symbolAt(x, y))
      .join(''),
  );
  return { name: 'Busy', quota: 999, seconds: 0, ...drawn(rows) };
}

/** The same in its own colours and a disguise, with rare things that move in place of its walls and monsters. */
function communityCave(): Cave {
  const cave = busyCave();
  const rare = E.symbolsOf([E.RIGHT_BELT, E.CLOCK, E.DOLL, E.LAVA, E.TELEPORTER, E.COW]);
  return {
    ...cave,
    cells: cave.cells.replaceAll(/[wb]/g, (_, cell: number) => rare[cell % rare.length]!),
    seconds: 999,
    colours: [0, 0, 0x3e31a2, 0x808080, 0xffffff, 0, 0],
    physics: { ...USUAL_PHYSICS, frameMs: 150, hatchFrames: 1, extras: { earthLooks: 'DIRT2' } },
  };
}

async function walk(page: Page): Promise<number> {
  const diamonds = page.locator('.bar [data-figure="diamonds"] dd');
  const before = await diamonds.textContent();
  await page.keyboard.down('ArrowRight');
  const perFrame = await scriptMsPerFrame(page, () => page.waitForTimeout(WALK_MS));
  await page.keyboard.up('ArrowRight');
  if ((await diamonds.textContent()) === before) throw new Error('The miner did not walk');
  return perFrame;
}

export const run: Suite = async (report) => {
  const match = new Match(rules, { cave: busyCave(), set: 'Bench' }, 'bench');
  await inBrowser(async (page) => {
    await playOn(page, replayOf(match, { preset: 'classic', players: [PERSON] }));
    const scrolling = await walk(page);
    report({
      name: 'script per frame, scrolling 255 × 255',
      value: scrolling,
      unit: 'ms',
      atMost: 4,
    });
    await page.keyboard.press('Space');
    report({ name: 'script per frame, all of it in sight', value: await walk(page), unit: 'ms' });
  });
  const community = new Match(rules, { cave: communityCave(), set: 'Bench' }, 'bench');
  await inBrowser(async (page) => {
    await playOn(page, replayOf(community, { preset: 'classic', players: [PERSON] }));
    const value = await walk(page);
    report({ name: 'script per frame, with rare elements', value, unit: 'ms', atMost: 4 });
  });
};
