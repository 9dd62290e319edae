import { GAME_IDS } from './catalogue.ts';

const COURSE_FILES = Object.keys(import.meta.glob('./*/course.ts'));

/** The games that have a course. */
export const COURSE_IDS = GAME_IDS.filter((game) => COURSE_FILES.includes(`./${game}/course.ts`));
