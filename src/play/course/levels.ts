import type { Course } from '../../engine/course.ts';
import type { CoursePlace } from '../../engine/level.ts';
import { Problem } from '../../engine/message.ts';
import { PERSON, type Replay } from '../../engine/replay.ts';
import { seeded } from '../../engine/seed.ts';
import { loadCourse } from '../../games/load-course.ts';
import { freshSeed, type GameChoice } from '../choice.ts';

export function choiceIn({ preset }: Course, setup: object): GameChoice {
  return { preset, players: [PERSON], setup };
}

/** Throws a Problem if the game has no such level. */
export async function levelChoice(game: string, level: number): Promise<GameChoice> {
  const course = await loadCourse(game);
  const setup = course.levels[level - 1];
  if (!setup) throw new Problem('no-such-level', { levels: course.levels.length });
  return choiceIn(course, setup);
}

/** A new generated puzzle. Throws a Problem if the game has none of that difficulty. */
export async function endlessChoice(game: string, grade: number): Promise<GameChoice> {
  const course = await loadCourse(game);
  const { endless } = course;
  if (!endless || !Number.isInteger(grade) || grade < 1 || grade > endless.grades)
    throw new Problem('link-damaged');
  return choiceIn(course, endless.make(grade, seeded(freshSeed())));
}

export function choiceAfter(game: string, { level = 0, grade }: CoursePlace): Promise<GameChoice> {
  return grade ? endlessChoice(game, grade) : levelChoice(game, level + 1);
}

export async function proofOf(game: string, level: number): Promise<Replay> {
  return (await loadCourse(game)).prove(level);
}
