import { playRound, standingsOf } from '../src/engine/arena.ts';
import type { Bot } from '../src/engine/bot.ts';
import { range } from '../src/engine/grid.ts';
import { definition } from '../src/games/battleship/index.ts';
import type { Setup } from '../src/games/battleship/setup.ts';
import { loadBots } from '../src/games/load-bots.ts';
import { timeMs } from './report.ts';

interface Sinkings {
  readonly mean: number;
  /** The standard error of the mean. */
  readonly error: number;
  readonly msPerShot: number;
  readonly summary: string;
}

/** A Battleship computer shoots alone. Every computer meets the same fleets. */
export async function sinkFleets(name: string, setup: Setup, games: number): Promise<Sinkings> {
  const bots: Bot[] = [(await loadBots('battleship')).bots[name]!];
  const contest = { definition, setup, bots, seed: 'bench' };
  const rounds: { score: number; winners: [] }[] = [];
  const ms = timeMs(() => {
    for (const round of range(games))
      rounds.push({ score: playRound(contest, round).score, winners: [] });
  });
  const { mean, sd } = standingsOf(rounds, 1);
  const error = sd / Math.sqrt(games);
  const summary = `${mean.toFixed(2)} ± ${error.toFixed(2)} in ${games} games`;
  return { mean, error, msPerShot: ms / (mean * games), summary };
}
