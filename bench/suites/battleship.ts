import { range } from '../../src/engine/grid.ts';
import { seeded } from '../../src/engine/seed.ts';
import { definition } from '../../src/games/battleship/index.ts';
import { hasRoom, randomLayout } from '../../src/games/battleship/layout.ts';
import { harbourOf } from '../../src/games/battleship/setup.ts';
import { playTournament } from '../../src/play/tournament/play.ts';
import { type Suite, timeAsync, timeMs } from '../report.ts';
import { sinkFleets } from '../sinking.ts';

const GAMES = 20_000;
const EXPECTED_SHOTS = { lucky: 95.4, logician: 55.7, cheater: 67.9 };
/** The expected figures have one decimal. */
const ROUNDING = 0.05;

const setup = definition.presets.classic!;

export const run: Suite = async (report) => {
  for (const [bot, expected] of Object.entries(EXPECTED_SHOTS)) {
    const { mean, error, summary } = await sinkFleets(bot, setup, GAMES);
    const slack = 3 * error + ROUNDING;
    report({
      name: `${bot}, shots to sink a fleet`,
      value: mean,
      unit: 'shots',
      atLeast: Number((expected - slack).toFixed(2)),
      atMost: Number((expected + slack).toFixed(2)),
      note: `${summary}, against ${expected}`,
    });
  }

  const tenShips = harbourOf({ ...setup, fleet: '4,3,3,2,2,2,1,1,1,1', touching: false });
  const rng = seeded('bench');
  const layouts = 200;
  report({
    name: 'a random layout of ten ships that may not touch',
    value: timeMs(() => range(layouts).forEach(() => randomLayout(tenShips, rng))) / layouts,
    unit: 'ms',
    atMost: 16,
  });

  // Many small ships are the slowest to refuse, since a try gets far before it fails.
  const dense = { width: 8, height: 8, fleet: range(15).map(() => 1), touching: false };
  report({
    name: 'refusing a fleet that is too dense',
    value: timeMs(() => {
      if (hasRoom(dense)) throw new Error('The fleet was not refused');
    }),
    unit: 'ms',
    atMost: 100,
  });

  const bots = Object.keys(EXPECTED_SHOTS);
  const terms = { game: 'battleship', preset: 'classic', setup, bots, rounds: 500, seed: 'bench' };
  const [ms] = await timeAsync(async () => {
    for await (const { played } of playTournament(terms)) if (played === terms.rounds) return;
  });
  report({ name: 'a tournament of three computers, 500 rounds', value: ms / 1000, unit: 's' });
};
