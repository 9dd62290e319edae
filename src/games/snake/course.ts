import { type Course, numbered } from '../../engine/course.ts';
import type { Direction } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { PERSON, replayOf } from '../../engine/replay.ts';
import { type CourseField, FIELDS } from './fields.ts';
import { definition } from './index.ts';
import { rules, type Setup, type SnakeGame } from './rules.ts';

const preset = 'garden';
const WAYS: Readonly<Record<string, Direction>> = { u: 'up', r: 'right', d: 'down', l: 'left' };
/** Par allows this share of steps more than the solution takes. */
const LEEWAY = 1 / 6;

export function setupOf({ map, wrap = false }: Omit<CourseField, 'solution'>): Setup {
  const rows = map.trim().split(/\s+/);
  const size = { width: rows[0]!.length, height: rows.length };
  return {
    ...definition.presets[preset]!,
    ...size,
    stepMs: 240,
    quickening: 0,
    wrap,
    field: rows.join(''),
  };
}

function stepsOf(solution: string): Direction[] {
  return [...solution.matchAll(/(\w)(\d*)/g)].flatMap(([, way, count]) =>
    Array<Direction>(Number(count || 1)).fill(WAYS[way!]!),
  );
}

const levels = numbered(
  FIELDS.map((field) => ({
    setup: setupOf(field),
    par: Math.ceil((1 + LEEWAY) * stepsOf(field.solution).length),
  })),
);

export const course: Course<SnakeGame> = {
  preset,
  levels,
  prove(level) {
    const match = new Match(rules, levels[level - 1], 'proof');
    for (const way of stepsOf(FIELDS[level - 1]!.solution)) {
      if (!match.state.started || way !== match.state.snakes[0]!.heading) match.act(0, way);
      match.advanceTo(match.nextTickAt);
    }
    return replayOf(match, { preset, players: [PERSON] });
  },
};
