import { expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { seeded } from '../../engine/seed.ts';
import { CAMPAIGN } from './campaign/index.ts';
import { faultOf } from './cave.ts';
import { stepsToWin } from './generator.ts';
import { definition } from './index.ts';

const caveOn = async (day) =>
  (await definition.daily(seeded(`daily/${day}/caves`), day)).changes.cave;

test('each day has a new cave, which the Digger wins', async () => {
  const caves = await Promise.all(range(8).map((index) => caveOn(`2027-03-1${index}`)));
  expect(new Set(caves.map(({ cells }) => cells)).size).toBe(8);
  for (const cave of caves) {
    expect(faultOf(cave)).toBeUndefined();
    expect(stepsToWin(cave)).toBeGreaterThan(100);
  }
});

test('a day before 4 January 2027 keeps its cave of the campaign', async () => {
  expect(CAMPAIGN.map(({ cave }) => cave)).toContain(await caveOn('2027-01-03'));
});
