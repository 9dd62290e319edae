import { range } from '../../../../../engine/grid.ts';
import type { Lesson, Verdict } from '../../../../lessons/lesson.ts';
import { type Position, read, write } from './position.ts';
import {
  lengthOf,
  MOST_PIECES,
  placesTrace,
  playTrace,
  type Scene,
  scoreTrace,
  stackerTrace,
} from './traces.ts';

export const TARGET = { games: 10, pieces: 300 };

const figures = ({ found }: Scene): Readonly<Record<string, number>> => found!;
const piecesIn = ({ found }: Scene): number => found!['pieces']!;

/** The games are always the same ones, so that no lucky deal passes. */
function check({ terms }: Scene): Verdict {
  const weights = terms.map(({ weight }) => weight);
  const total = range(TARGET.games).reduce((sum, game) => sum + lengthOf(weights, -1 - game), 0);
  const mean = Math.floor(total / TARGET.games);
  const isPassed = mean >= TARGET.pieces;
  return {
    isPassed,
    say: { id: isPassed ? 'judge-good' : 'judge-weak', values: { ...TARGET, mean } },
  };
}

export const lesson: Lesson<Position, Scene> = {
  start: { deal: 2, column: 3, turn: 0, weights: [-2, 1, -1, 0] },
  write,
  read,
  steps: [
    {
      id: 'places',
      pace: [700, 160],
      trace: placesTrace,
      guess: { choices: [4, 9, 17, 34], answer: ({ found }) => found!['count']! },
      figures,
    },
    {
      id: 'score',
      pace: [1000, 200],
      trace: scoreTrace,
      guess: {
        choices: ['yes', 'no'],
        answer: ({ found }) => (found!['best']! > found!['yours']! ? 'yes' : 'no'),
      },
      figures,
    },
    {
      id: 'play',
      pace: [500, 70],
      trace: playTrace,
      values: () => ({ most: MOST_PIECES }),
      guess: { choices: [20, 100, 250, MOST_PIECES], answer: piecesIn },
      figures,
    },
    {
      id: 'stacker',
      pace: [600, 30],
      trace: (position) => [stackerTrace(position).next().value],
      longTrace(position, show) {
        for (const frame of [...stackerTrace(position)].slice(1)) show(frame);
      },
      values: () => ({ most: MOST_PIECES }),
      guess: { choices: [20, 100, 250, MOST_PIECES], answer: piecesIn },
      figures,
    },
    {
      id: 'tune',
      pace: [300, 50],
      trace: playTrace,
      values: () => TARGET,
      exercise: { check },
    },
  ],
};
