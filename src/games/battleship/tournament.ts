import { playRound } from '../../engine/arena.ts';
import { botModule } from './bots.ts';
import { definition } from './index.ts';
import type { Setup } from './setup.ts';

export interface Tournament {
  readonly setup: Setup;
  readonly bots: readonly string[];
  readonly rounds: number;
  readonly seed: string;
}

export interface Entrant {
  readonly bot: string;
  /** Its wins against each entrant, in their order. */
  readonly wins: number[];
  /** How many shots it took to sink a fleet, in each round so far. */
  readonly shots: number[];
}

/**
 * Plays round after round, and lends the table after each. In a round every computer meets every
 * other, and sinks one fleet alone: a duel cuts the loser short, so it cannot measure shots.
 */
export function* playTournament({ setup, bots, rounds, seed }: Tournament): Generator<Entrant[]> {
  const table = bots.map((bot): Entrant => ({ bot, wins: bots.map(() => 0), shots: [] }));
  const played = (round: number, ...names: string[]): ReturnType<typeof playRound> =>
    playRound({ definition, setup, bots: names.map((name) => botModule.bots[name]!), seed }, round);

  for (let round = 0; round < rounds; round++) {
    table.forEach((entrant, index) => {
      entrant.shots.push(played(round, entrant.bot).score);
      table.slice(0, index).forEach((rival, rivalIndex) => {
        if (played(round, rival.bot, entrant.bot).winners[0] === 0) rival.wins[index]!++;
        else entrant.wins[rivalIndex]!++;
      });
    });
    yield table;
  }
}
