// What a match must know about courses. The levels themselves are loaded on demand; see course.ts.
import * as v from 'valibot';
import { whole } from './schema.ts';

export const MOST_STARS = 3;

/** The entry `course` of a setup that is played against a par. */
export const placeSchema = v.optional(
  v.strictObject({
    par: whole(1, 100_000_000),
    /** Its number in the course, from 1. */
    level: v.optional(whole(1, 999)),
    /** The difficulty, from 1, of a puzzle that was generated. */
    grade: v.optional(whole(1, 9)),
  }),
);

export type CoursePlace = NonNullable<v.InferOutput<typeof placeSchema>>;

/** The worst result that still earns two stars. */
export function nearPar(par: number): number {
  return par + Math.ceil(par / 3);
}

/** A win earns one star. Without help it earns two near par, and three at par or under. */
export function starsFor(value: number, par: number, isAssisted: boolean): number {
  if (isAssisted || value > nearPar(par)) return 1;
  return value > par ? 2 : MOST_STARS;
}
