import { type Course, numbered, replayOfActions } from '../../engine/course.ts';
import { PUZZLES } from './puzzles.ts';
import { drawnSetup, type Pegs, rules } from './rules.ts';
import { generate, GRADES } from './solver/generate.ts';

const STEP_MS = 700;
const preset = 'english';
const levels = numbered(
  PUZZLES.map(([rows, par]) => ({ setup: drawnSetup(rows.split('/')), par })),
);

export const course: Course<Pegs> = {
  preset,
  levels,
  prove: (level) =>
    replayOfActions(
      rules,
      { preset, setup: levels[level - 1]! },
      PUZZLES[level - 1]![2].split(' '),
      STEP_MS,
    ),
  endless: { grades: GRADES.length, make: generate },
};
