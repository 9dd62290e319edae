import { playRound, type Standings, standingsOf } from '../../src/engine/arena.ts';
import type { Bot } from '../../src/engine/bot.ts';
import { range } from '../../src/engine/grid.ts';
import { Match } from '../../src/engine/match.ts';
import { botModule } from '../../src/games/snake/bots.ts';
import { definition, type SnakeGame } from '../../src/games/snake/index.ts';
import type { Setup } from '../../src/games/snake/rules.ts';
import { baselines, steer } from '../../src/games/snake/testing/baselines.ts';
import { type Finding, type Suite, timeMs } from '../report.ts';

/** The default of `octet arena`, so that the command gives the same figures. */
const SEED = 'arena';
const DUELS = 100;
/** Two snakes that have not crashed after this many steps and turns are called even. */
const DUEL_CAP = 10_000;
const TAKEOVERS = 20;

const { autopilot, rival } = botModule.bots;
const garden = definition.presets.garden!;

type Report = (finding: Finding) => void;
type Bounds = Pick<Finding, 'atLeast' | 'atMost'>;

function hold(setup: Setup, bots: Bot<SnakeGame>[], games: number): Standings {
  const cap = bots.length > 1 ? DUEL_CAP : definition.arena!.cap;
  const capped = { ...definition, arena: { ...definition.arena!, cap } };
  const rounds = range(games).map((round) => {
    const { winners, score } = playRound({ definition: capped, setup, bots, seed: SEED }, round);
    return { winners, score };
  });
  return standingsOf(rounds, bots.length);
}

function fill(
  report: Report,
  field: string,
  setup: Setup,
  games: number,
  most: { steps?: number; seconds?: number } = {},
): void {
  let standings!: Standings;
  const seconds = timeMs(() => (standings = hold(setup, [autopilot], games))) / games / 1000;
  const { mean, sd, wins } = standings;
  const name = `autopilot, ${field}`;
  const note = `± ${(sd / Math.sqrt(games)).toFixed(0)} in ${games} games`;
  report({ name: `${name}, to fill`, value: mean, unit: 'steps', atMost: most.steps, note });
  report({ name: `${name}, lost`, value: games - wins[0]!, unit: 'games', atMost: 0 });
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

function duel(report: Report, name: string, opponent: Bot<SnakeGame>, bounds: Bounds): void {
  const [won = 0, lost = 0] = hold(definition.presets.duel!, [rival, opponent], DUELS).wins;
  const drawn = DUELS - won - lost;
  const share = (won + drawn / 2) / DUELS;
  const error = Math.sqrt(((won + drawn / 4) / DUELS - share * share) / (DUELS - 1));
  report({
    name: `rival against ${name}`,
    value: 100 * share,
    unit: '% points',
    ...bounds,
    note: `± ${(100 * error).toFixed(1)}: ${won} won, ${drawn} drawn, ${lost} lost`,
  });
}

export const run: Suite = (report) => {
  const square = { ...garden, width: 30, height: 30 };
  fill(report, '30 × 30', square, 100, { steps: 45_000, seconds: 3 });
  fill(report, 'classic', definition.presets.classic!, 5);
  fill(report, '20 × 20 wrapping', { ...garden, wrap: true }, 10);
  fill(report, '21 × 21', { ...garden, width: 21, height: 21 }, 10);
  for (const length of [50, 200]) takeOver(report, length);
  duel(report, 'a greedy snake', baselines.greedy, { atLeast: 70 });
  duel(report, 'a careful snake', baselines.careful, { atLeast: 70 });
  duel(report, 'the autopilot', autopilot, { atMost: 40 });
};
