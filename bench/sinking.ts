import { summarise } from '../src/arena/statistics.ts';
import { eachRound } from '../src/arena/testing/bots.ts';
import { definition } from '../src/games/battleship/index.ts';
import type { Setup } from '../src/games/battleship/setup.ts';
import { timeAsync } from './report.ts';

interface Sinkings {
  readonly mean: number;
  /** The standard error of the mean. */
  readonly error: number;
  readonly msPerShot: number;
  readonly summary: string;
}

/** A Battleship computer shoots alone. Every computer meets the same fleets. */
export async function sinkFleets(name: string, setup: Setup, games: number): Promise<Sinkings> {
  const trial = { definition, setup: { ...setup, players: 1 }, bots: [name], seed: 'bench' };
  const shots: number[] = [];
  const [ms] = await timeAsync(async () => {
    for await (const { score } of eachRound(trial, games)) shots.push(score);
  });
  const { mean, error } = summarise(shots);
  const summary = `${mean.toFixed(2)} ± ${error.toFixed(2)} in ${games} games`;
  return { mean, error, msPerShot: ms / (mean * games), summary };
}
