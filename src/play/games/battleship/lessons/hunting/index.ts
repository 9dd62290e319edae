import { cellNamed, shotsAt } from '../../../../../games/battleship/chart.ts';
import type { Lesson } from '../../../../lessons/lesson.ts';
import { admiralTrace, logicianTrace, luckyTrace, openingFrame } from './battle.ts';
import { countTrace } from './counting.ts';
import { exercise, TARGET } from './exercise.ts';
import { GAMES, gamesTrace, meanOf } from './games.ts';
import { HARBOUR, type Position, read, write } from './position.ts';
import { HUNTERS, type Scene } from './scene.ts';

const SPOTS = { corner: 'A1', edge: 'E1', middle: 'E5' };

const shotsIn = ({ waters }: Scene): number => shotsAt(waters.marks);

function countsIn({ heat }: Scene): [spot: string, count: number][] {
  return Object.entries(SPOTS).map(([spot, name]) => [spot, heat![cellNamed(HARBOUR, name)!]!]);
}

export const lesson: Lesson<Position, Scene> = {
  start: read('C2h-H5v-B6v-D9h-E5h'),
  write,
  read,
  steps: [
    {
      id: 'lucky',
      pace: [600, 70],
      trace: ({ ships }) => luckyTrace(ships),
      guess: { choices: [35, 50, 75, 95], answer: shotsIn },
      figures: (end) => ({ shots: shotsIn(end) }),
    },
    {
      id: 'count',
      pace: [900, 12],
      trace: ({ misses }) => countTrace(misses),
      guess: {
        choices: Object.keys(SPOTS),
        answer: (end) => countsIn(end).sort(([, one], [, other]) => other - one)[0]![0],
      },
      figures: (end) => Object.fromEntries(countsIn(end)),
    },
    {
      id: 'logician',
      pace: [1100, 70],
      trace: ({ ships }) => logicianTrace(ships),
      guess: { choices: [20, 55, 90], answer: shotsIn },
      figures: (end) => ({ shots: shotsIn(end) }),
    },
    {
      id: 'admiral',
      pace: [1500, 140],
      trace: ({ ships }) => [openingFrame(ships)],
      longTrace({ ships }, show) {
        for (const frame of admiralTrace(ships)) show(frame);
      },
      guess: { choices: [5, 20, 50], answer: ({ firstChance }) => firstChance! },
      figures: (end) => ({ shots: shotsIn(end), chance: end.firstChance! }),
    },
    {
      id: 'games',
      pace: [400, 50],
      trace: () => gamesTrace(0),
      longTrace(_position, show) {
        for (const frame of gamesTrace(GAMES)) if (frame.say.values!['games'] !== 0) show(frame);
      },
      values: () => ({ games: GAMES }),
      guess: { choices: [20, 30, 45, 60], answer: ({ tallies }) => meanOf(tallies!.admiral) },
      figures: ({ tallies }) =>
        Object.fromEntries(HUNTERS.map((hunter) => [hunter, meanOf(tallies![hunter])])),
    },
    {
      id: 'bot',
      pace: [400, 90],
      trace: ({ ships }) => [openingFrame(ships)],
      values: () => TARGET,
      exercise,
    },
  ],
};
