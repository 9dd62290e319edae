import type { Lesson } from '../../../../lessons/lesson.ts';
import { exercise } from './exercise.ts';
import { type Position, read, write } from './position.ts';
import type { Scene } from './scene.ts';
import { leapsTrace, stepsTrace } from './timing.ts';
import { aimTrace, splitTrace, swapTrace } from './vectors.ts';
import '../../../../../games/rex/index.ts';

const figures = ({ found }: Scene): Readonly<Record<string, number>> => found!;

export const lesson: Lesson<Position, Scene> = {
  start: { aim: 13, strength: 80, stepMs: 150 },
  write,
  read,
  steps: [
    {
      id: 'aim',
      pace: [70, 70],
      trace: aimTrace,
      guess: {
        choices: ['cue', 'centres'],
        answer: ({ found }) => (found!['offLine']! <= found!['offCue']! ? 'centres' : 'cue'),
      },
      figures,
    },
    {
      id: 'split',
      pace: [1200, 1200],
      trace: splitTrace,
      guess: { choices: [25, 50, 75, 100], answer: ({ found }) => found!['share']! },
      figures,
    },
    {
      id: 'swap',
      pace: [300, 70],
      trace: swapTrace,
      guess: { choices: [45, 90, 135, 'stops'], answer: ({ found }) => found!['angle'] || 'stops' },
      figures,
    },
    {
      id: 'steps',
      pace: [900, 120],
      trace: stepsTrace,
      guess: { choices: ['yes', 'no'], answer: ({ found }) => (found!['gap']! > 0 ? 'no' : 'yes') },
      figures: ({ found }) => ({ ...found, outcome: found!['gap']! > 0 ? 'missed' : 'noticed' }),
    },
    {
      id: 'leaps',
      pace: [1200, 900],
      trace: leapsTrace,
      guess: { choices: [4, 40, 400], answer: ({ found }) => found!['count']! },
      figures,
    },
    {
      id: 'code',
      trace: (position) => [{ ...[...splitTrace(position)][0]!, line: undefined }],
      exercise,
    },
  ],
};
