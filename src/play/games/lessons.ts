import type { Lesson } from '../lessons/lesson.ts';

const LESSONS = import.meta.glob<Lesson>('./*/lessons/*/index.ts', { import: 'lesson' });

/** The id must be one of `lessonsOf`. No two games have a lesson with the same id. */
export function loadLesson(id: string): Promise<Lesson> {
  const [, load] = Object.entries(LESSONS).find(([path]) => path.endsWith(`/${id}/index.ts`))!;
  return load();
}
