import type { GameResult } from '../../arena/competition.ts';
import type { Rating } from '../../arena/ratings.ts';
import { areLevel, standingsOf } from '../../arena/standings.ts';
import { marginOf } from '../../arena/statistics.ts';
import type { Scale } from '../../engine/arena.ts';
import { range } from '../../engine/grid.ts';
import { type Histogram, histogramOf } from './histogram.ts';
import type { Format, TournamentTerms } from './requests.ts';

/** A few games need wide bins to make a shape. Many games can have a bin for each score. */
const BINS = { few: 50, many: 150 };
const MANY_ROUNDS = 100;

export interface Scores {
  readonly mean: number;
  /** One game gives no margin. */
  readonly margin: number | undefined;
  readonly least: number;
  readonly most: number;
}

/** A line of the table. Its scores and its rating are missing until the bot has played. */
export interface Line {
  readonly entrant: number;
  readonly rank: number;
  /** Whether the difference from the line above could be chance. */
  readonly isLevel: boolean;
  readonly wins: number;
  readonly rating: Rating | undefined;
  readonly scores: Scores | undefined;
}

/** All that two bots have played against each other. */
export interface Duel {
  readonly entrants: readonly [number, number];
  readonly wins: [number, number];
  draws: number;
}

/** A tournament so far. Its size does not grow with the number of games. */
export interface Results {
  /** The number of rounds that are complete. */
  readonly played: number;
  readonly scale: Scale;
  /** From the best bot down. */
  readonly table: readonly Line[];
  readonly duels: readonly Duel[];
  readonly histogram: Histogram;
  /** How many games were stopped unfinished. */
  readonly capped: number;
}

function duelsOf(bots: number, games: readonly GameResult[]): Duel[] {
  const duels = range(bots).map((second) =>
    range(second).map((first): Duel => ({ entrants: [first, second], wins: [0, 0], draws: 0 })),
  );
  for (const { entrants, winners } of games) {
    const duel = duels[Math.max(...entrants)]![Math.min(...entrants)]!;
    if (winners.length === 1) duel.wins[duel.entrants.indexOf(entrants[winners[0]!]!)]!++;
    else duel.draws++;
  }
  return duels.flat();
}

function scoresOf(scores: readonly number[], mean: number): Scores | undefined {
  if (scores.length === 0) return undefined;
  return {
    mean,
    margin: scores.length > 1 ? marginOf(scores) : undefined,
    least: scores.reduce((least, each) => Math.min(least, each)),
    most: scores.reduce((most, each) => Math.max(most, each)),
  };
}

export function resultsOf(
  { bots, rounds, format, scale }: TournamentTerms & { format: Format; scale: Scale },
  games: readonly GameResult[],
  played: number,
): Results {
  const solos = games.filter(({ entrants }) => entrants.length === 1);
  const duels = games.filter(({ entrants }) => entrants.length === 2);
  const scored = standingsOf(bots.length, format === 'duels' ? duels : solos, scale);
  const ranked =
    format === 'both' && duels.length > 0 ? standingsOf(bots.length, duels, scale) : scored;
  const byEntrant = scored.toSorted((a, b) => a.entrant - b.entrant);
  const table = ranked.map((standing, index): Line => {
    const { entrant, rank, wins, rating, margin } = standing;
    const { scores, mean } = byEntrant[entrant]!;
    return {
      entrant,
      rank,
      isLevel: index > 0 && played > 0 && areLevel(ranked[index - 1]!, standing),
      wins,
      rating: duels.length > 0 && standing.games > 0 ? { rating, margin } : undefined,
      scores: scoresOf(scores, mean),
    };
  });
  return {
    played,
    scale,
    table,
    duels: format === 'solos' ? [] : duelsOf(bots.length, duels),
    histogram: histogramOf(
      byEntrant.map(({ scores }) => scores),
      scale.better,
      rounds < MANY_ROUNDS ? BINS.few : BINS.many,
    ),
    capped: games.filter(({ isCapped }) => isCapped).length,
  };
}
