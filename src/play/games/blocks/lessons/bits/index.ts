import type { Lesson } from '../../../../lessons/lesson.ts';
import { exercise } from './exercise.ts';
import { maskOf } from './piece.ts';
import { FULL, type Position, read, write } from './position.ts';
import type { Scene } from './scene.ts';
import { dropTrace, fullTrace, numberTrace, shiftTrace } from './traces.ts';

const figures = ({ found }: Scene): Readonly<Record<string, number>> => found!;

export const lesson: Lesson<Position, Scene> = {
  start: { mask: maskOf('T', 2), column: 2, rows: [0b1011_1101, 0b1111_0111, 0b1100_0001] },
  write,
  read,
  steps: [
    {
      id: 'number',
      pace: [700, 450],
      trace: numberTrace,
      guess: { choices: [16, 256, 4095, 65_535], answer: ({ found }) => found!['most']! },
      figures,
    },
    {
      id: 'shift',
      pace: [1000, 800],
      trace: shiftTrace,
      guess: {
        choices: ['grows', 'doubles'],
        answer: ({ found }) => (found!['after'] === 2 * found!['before']! ? 'doubles' : 'grows'),
      },
      figures,
    },
    {
      id: 'and',
      pace: [1200, 1200],
      trace: dropTrace,
      guess: { choices: [0, 1, FULL], answer: ({ found }) => found!['free']! },
      figures,
    },
    {
      id: 'full',
      pace: [1400, 1400],
      trace: fullTrace,
      guess: { choices: [8, 128, 255, 256], answer: ({ found }) => found!['full']! },
      figures,
    },
    {
      id: 'code',
      pace: [900, 250],
      trace: (position) => [{ ...[...dropTrace(position)].at(-1)!, line: undefined }],
      exercise,
    },
  ],
};
