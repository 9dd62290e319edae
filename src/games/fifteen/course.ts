import { type Course, numbered, replayOfActions } from '../../engine/course.ts';
import { BLANK, gridOf } from './board.ts';
import { PUZZLES } from './puzzles.ts';
import { type Fifteen, rules } from './rules.ts';

const STEP_MS = 450;
const preset = 'quick';

const levels = numbered(
  PUZZLES.map(([board, solution]) => {
    const tiles = board.split(/[ /]/).map(Number);
    const setup = { size: gridOf(tiles).width, deal: 'random' as const, tiles };
    return { setup, par: solution.length };
  }),
);

export const course: Course<Fifteen> = {
  preset,
  levels,
  prove(level) {
    const setup = levels[level - 1]!;
    const steps: Record<string, number> = { L: -1, R: 1, U: -setup.size, D: setup.size };
    let gap = setup.tiles.indexOf(BLANK);
    const cells = PUZZLES[level - 1]![1].split('').map((letter) => (gap += steps[letter]!));
    return replayOfActions(rules, { preset, setup }, cells, STEP_MS);
  },
};
