import { summarise } from '../../src/arena/statistics.ts';
import { playRounds, winsOf } from '../../src/arena/testing/bots.ts';
import type { Bot } from '../../src/engine/bot.ts';
import { range } from '../../src/engine/grid.ts';
import { Match } from '../../src/engine/match.ts';
import { botModule } from '../../src/games/snake/bots.ts';
import { definition, type SnakeGame } from '../../src/games/snake/index.ts';
import type { Setup } from '../../src/games/snake/rules.ts';
import { baselines, steer } from '../../src/games/snake/testing/baselines.ts';
import { type Finding, type Suite, timeAsync } from '../report.ts';

/** The default of `octet arena`, so that the command gives the same figures. */
const SEED = 'arena';
const DUELS = 100;
/** Two snakes that have not crashed after this many steps and turns are called even. */
const DUEL_CAP = 10_000;
const TAKEOVERS = 20;

const { autopilot, forager, rival } = botModule.bots;
const garden = definition.presets.garden!;

type Report = (finding: Finding) => void;

async function fill(
  report: Report,
  field: string,
  setup: Setup,
  games: number,
  most: { steps?: number; seconds?: number } = {},
): Promise<void> {
  const trial = { definition, setup, bots: [autopilot], seed: SEED };
  const [ms, rounds] = await timeAsync(() => playRounds(trial, games));
  const seconds = ms / games / 1000;
  const { mean, error } = summarise(rounds.map(({ match }) => match.view(0).steps));
  const name = `autopilot, ${field}`;
  const note = `± ${error.toFixed(0)} in ${games} games`;
  report({ name: `${name}, to fill`, value: mean, unit: 'steps', atMost: most.steps, note });
  report({ name: `${name}, lost`, value: games - winsOf(rounds, 0), unit: 'games', atMost: 0 });
  report({ name: `${name}, a game`, value: seconds, unit: 's', atMost: most.seconds });
}

function takeOver(report: Report, length: number): void {
  const matches = range(TAKEOVERS).map((round) => {
    const match = new Match(definition.rules, garden, `${SEED}/${round}`);
    steer(match, rival, (snake) => snake.length >= length);
    return match;
  });
  const living = matches.filter(({ result }) => !result);
  for (const match of living) steer(match, autopilot);
  report({
    name: `autopilot takes over ${length} segments on 20 × 20`,
    value: (100 * living.filter(({ result }) => result?.ending === 'full').length) / living.length,
    unit: '% filled',
    note: `of ${living.length} snakes that the rival grew`,
  });
}

async function duel(report: Report, name: string, opponent: Bot<SnakeGame>): Promise<void> {
  const setup = definition.presets.duel!;
  const trial = { definition, setup, bots: [rival, opponent], seed: SEED, cap: DUEL_CAP };
  const [ms, rounds] = await timeAsync(() => playRounds(trial, DUELS));
  const [won, lost] = [winsOf(rounds, 0), winsOf(rounds, 1)];
  const steps = rounds.reduce((sum, { match }) => sum + match.view(0).steps, 0);
  report({
    name: `rival against ${name}`,
    value: (100 * won) / DUELS,
    unit: '% won',
    atLeast: 70,
    note: `${DUELS - won - lost} drawn, ${lost} lost; ${(ms / steps).toFixed(1)} ms a step for both`,
  });
}

export const run: Suite = async (report) => {
  const square = { ...garden, width: 30, height: 30 };
  await fill(report, '30 × 30', square, 100, { steps: 45_000, seconds: 3 });
  await fill(report, 'classic', definition.presets.classic!, 5);
  await fill(report, '20 × 20 wrapping', { ...garden, wrap: true }, 10);
  await fill(report, '21 × 21', { ...garden, width: 21, height: 21 }, 10);
  for (const length of [50, 200]) takeOver(report, length);
  await duel(report, 'a greedy snake', baselines.greedy);
  await duel(report, 'a careful snake', baselines.careful);
  await duel(report, 'the forager', forager);
  await duel(report, 'the autopilot', autopilot);
};
