import type { Course } from '../../engine/course.ts';
import type { Replay } from '../../engine/replay.ts';
import { CAMPAIGN } from './campaign/index.ts';
import type { CavesGame } from './rules.ts';
import { parseMoves, replayOfMoves } from './runs.ts';

const levels = CAMPAIGN.map(({ cave }, index) => ({ cave, number: index + 1 }));

export function solutionOf(level: number): Replay {
  return replayOfMoves(levels[level - 1]!, parseMoves(CAMPAIGN[level - 1]!.solution));
}

export const course: Course<CavesGame> = {
  preset: 'classic',
  levels,
  prove: solutionOf,
};
