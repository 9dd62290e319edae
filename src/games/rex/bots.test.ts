import { expect, test } from 'vitest';
import { playRound } from '../../arena/testing/bots.ts';
import { range } from '../../engine/grid.ts';
import { seeded } from '../../engine/seed.ts';
import { botModule } from './bots.ts';
import { definition } from './index.ts';
import { Roll } from './physics.ts';
import { judge } from './series.ts';
import { respot } from './spotting.ts';
import { TABLES } from './tables.ts';
import { scattered } from './testing/audit.ts';

const setup = definition.presets.classic;

/** How often each outcome follows a player's shot, from the same positions each time. */
function outcomesOf(join, changes, count) {
  const [tables, rng] = [seeded('tables'), seeded('hand')];
  const choose = join({ setup, seat: 0, rng });
  const counts = { grown: 0, added: 0, lost: 0, toppled: 0 };
  for (let done = 0; done < count; done++) {
    const position = respot(TABLES.classic, scattered(setup, tables).balls);
    const view = { ...definition.rules.start(setup, tables), position, ...changes };
    counts[judge(new Roll(setup, position, choose(view)).finish()).outcome]++;
  }
  return counts;
}

test('each level pots more often than the one below', () => {
  const pots = ['random', 'novice', 'regular', 'champion'].map(
    (bot) => outcomesOf(botModule.bots[bot].join, {}, 25).grown,
  );
  expect(pots).toEqual([...new Set(pots)].sort((one, other) => one - other));
});

test('a computer with much to lose topples the mushroom less often', () => {
  const [poor, rich] = [0, 900].map(
    (score) => outcomesOf(botModule.bots.regular.join, { scores: [score, 0] }, 120).toppled,
  );
  expect(rich).toBeLessThan(poor / 2);
});

test('a computer whose series is enough to win plays safe to have it added', () => {
  expect(outcomesOf(botModule.bots.champion.join, { series: 1000 }, 10).added).toBe(10);
});

test('the hint is a shot that pots', () => {
  const hinter = (context) => (view) => botModule.hint(view, context);
  expect(outcomesOf(hinter, {}, 10).grown).toBeGreaterThanOrEqual(9);
});

test('two random players are stopped at 2,000 shots, with no winner', async () => {
  const bots = range(2).map(() => botModule.bots.random);
  const { match, winners } = await playRound({ definition, setup, bots, seed: 'random' });
  expect([match.log.length, winners]).toEqual([2000, []]);
});
