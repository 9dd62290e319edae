import type { GameResult } from '../../arena/competition.ts';
import { type Contest, cutsScoresShort, scaleOf, seatsOf } from '../../arena/contest.ts';
import { areLevel, type Standing } from '../../arena/standings.ts';
import type { Messages } from '../../i18n/messages.ts';
import { type Entrant, labelOf } from './entrants.ts';

/** A league that has been played. */
export interface League {
  readonly contest: Contest;
  readonly entrants: readonly Entrant[];
  readonly results: readonly GameResult[];
  readonly standings: readonly Standing[];
  readonly ms: number;
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

/** The table as `--json` and `--csv` give it. */
export function recordsOf({ contest, entrants, standings }: League): Record<string, unknown>[] {
  return standings.map((line) => {
    const { rank, games, wins, draws, losses, forfeits } = line;
    const { name: bot, file = bot } = entrants[line.entrant]!;
    const [mean, rating, margin] = [line.mean, line.rating, line.margin].map(rounded);
    const { unit } = scaleOf(contest);
    return { rank, bot, games, wins, draws, losses, forfeits, mean, rating, margin, unit, file };
  });
}

/** The table in words, with its heading first. `≈` marks a bot that is level with the one above. */
export function rowsOf({ contest, entrants, standings }: League, messages: Messages): string[][] {
  const { text, number } = messages;
  const isSolo = seatsOf(contest) === 1;
  const hasMean = !cutsScoresShort(contest);
  const unit = text(`unit-${scaleOf(contest).unit}`);
  const counts = ['games', 'wins', 'draws', 'losses', 'forfeits'] as const;
  const heading = [
    'rank',
    'bot',
    ...counts,
    ...(hasMean ? ['mean'] : []),
    ...(isSolo ? [] : ['rating']),
  ];
  const rows = standings.map((line, index) => {
    const above = standings[index - 1];
    const mean = number(line.mean, 1);
    return [
      `${line.rank}${above && areLevel(above, line) ? ' ≈' : ''}`,
      labelOf(entrants[line.entrant]!),
      ...counts.map((count) => number(line[count])),
      ...(isSolo
        ? [`${mean} ± ${number(line.margin, 1)}`]
        : [...(hasMean ? [mean] : []), `${line.rating} ± ${line.margin}`]),
    ];
  });
  return [heading.map((column) => text(`column-${column}`, { unit })), ...rows];
}
