import { type Course, numbered, replayOfActions } from '../../engine/course.ts';
import { shotOf } from './controls/aim.ts';
import { definition } from './index.ts';
import { type Rex, rules } from './rules.ts';
import { TRICKS } from './tricks.ts';

const AIMING_MS = 1200;
const preset = 'classic';

const levels = numbered(
  TRICKS.map(({ balls, points, par }) => ({
    setup: {
      ...definition.presets[preset]!,
      players: 1,
      trick: { points, balls: balls.map(([x, y]) => ({ x, y })) },
    },
    par,
  })),
);

export const course: Course<Rex> = {
  preset,
  levels,
  prove: (level) =>
    replayOfActions(
      rules,
      { preset, setup: levels[level - 1]! },
      [shotOf(TRICKS[level - 1]!)],
      AIMING_MS,
    ),
};
