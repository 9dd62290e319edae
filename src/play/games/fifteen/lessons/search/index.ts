import { Problem } from '../../../../../engine/message.ts';
import { isSolvable, type Tiles } from '../../../../../games/fifteen/board.ts';
import type { Lesson, Step } from '../../../../lessons/lesson.ts';
import { mixed, readTiles, SOLVED, writeTiles } from '../boards.ts';
import { BOARDS, exercise } from './exercise.ts';
import { distancesOf } from './searches.ts';
import {
  measuring,
  plainSearch,
  race,
  type Scene,
  startFrame,
  sumOf,
  tableSearch,
} from './traces.ts';

/** The boards that the picture offers. */
export const MIXES = {
  easy: mixed(14, 'search/38'),
  medium: mixed(32, 'search/1'),
  hard: mixed(200, 'search/1'),
};

function read(text: string): Tiles {
  const tiles = readTiles(text);
  if (!isSolvable(tiles)) throw new Problem('board-unsolvable');
  return tiles;
}

function plainStep(method: 'breadth' | 'deepen', choices: number[]): Step<Tiles, Scene> {
  return {
    id: method,
    pace: [900, 110],
    trace: (tiles) => [startFrame(tiles)],
    longTrace(tiles, show) {
      for (const frame of plainSearch(method, tiles)) show(frame);
    },
    guess: { choices, answer: ({ tallies }) => tallies[method]!.looked },
    figures: ({ tallies }) => ({ ...tallies[method]! }),
  };
}

/** Breadth first would then have needed far more than its count says. */
const hasGivenUp = ({ tallies }: Scene): boolean => tallies.breadth!.outcome === 'stopped';

const timesIn = ({ tallies }: Scene): number =>
  Math.round(tallies.breadth!.looked / tallies.tables!.looked);

export const lesson: Lesson<Tiles, Scene> = {
  start: MIXES.easy,
  write: writeTiles,
  read,
  steps: [
    plainStep('breadth', [100, 3000, 100_000]),
    {
      id: 'estimate',
      pace: [1100, 800],
      trace: measuring,
      guess: { choices: [4, 10, 20, 40], answer: ({ tiles }) => distancesOf(tiles) },
      figures: ({ terms }) => ({ estimate: sumOf(terms) }),
    },
    plainStep('deepen', [150, 5000, 50_000]),
    {
      id: 'tables',
      pace: [1700, 250],
      trace: (tiles) => [startFrame(tiles)],
      longTrace: tableSearch,
      values: ({ tiles }) => ({ distances: distancesOf(tiles) }),
      guess: { choices: [30, 300, 3000], answer: ({ tallies }) => tallies.tables!.looked },
      figures: ({ tallies, terms }) => ({ ...tallies.tables!, estimate: sumOf(terms) }),
    },
    {
      id: 'race',
      pace: [200, 110],
      trace: (tiles) => [startFrame(tiles)],
      longTrace: race,
      guess: {
        choices: [3, 100, 3000],
        answer: (end) => (hasGivenUp(end) ? Number.MAX_SAFE_INTEGER : timesIn(end)),
      },
      figures: (end) => ({ times: timesIn(end), outcome: end.tallies.breadth!.outcome }),
    },
    {
      id: 'code',
      pace: [500, 250],
      trace: () => [startFrame(SOLVED, 'say-unchecked')],
      values: () => ({ boards: BOARDS }),
      exercise,
    },
  ],
};
