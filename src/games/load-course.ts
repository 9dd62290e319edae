import type { Course } from '../engine/course.ts';
import { Problem } from '../engine/message.ts';
import { checkGameId } from './catalogue.ts';
import { COURSE_IDS } from './course-ids.ts';

const COURSES = import.meta.glob<Course>('./*/course.ts', { import: 'course' });

/** Throws a Problem if the game has no course. */
export async function loadCourse(game: string): Promise<Course> {
  checkGameId(game);
  const load = COURSES[`./${game}/course.ts`];
  if (!load) throw new Problem('no-course', { games: COURSE_IDS.join(', ') });
  return load();
}
