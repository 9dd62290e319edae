import * as v from 'valibot';
import { whole } from '../../engine/schema.ts';
import { SHAPES } from './shapes.ts';

/** The letter of each colour: an empty cell, the seven shapes, and garbage. */
export const SIGNS = `.${SHAPES.join('')}X`;
export const MOST_ROWS = 23;
export const MOST_QUEUED = 200;

export const positionSchema = v.strictObject({
  /** From the top down, in `SIGNS`. */
  rows: v.pipe(v.array(v.pipe(v.string(), v.regex(/^[.ISZOJLTX]{0,14}$/))), v.maxLength(MOST_ROWS)),
  /** The first pieces. Shuffled bags follow them. */
  queue: v.pipe(v.string(), v.maxLength(MOST_QUEUED), v.regex(/^[ISZOJLT]*$/)),
  held: v.optional(v.picklist(SHAPES)),
});

export const taskSchema = v.strictObject({
  /** To clear all the garbage, to empty the well, or to clear so many rows with one full T-spin. */
  aim: v.picklist(['dig', 'perfect', 2, 3]),
  /** How many pieces may be placed. */
  pieces: whole(1, MOST_QUEUED),
});

export type StartingPosition = v.InferOutput<typeof positionSchema>;
export type Task = v.InferOutput<typeof taskSchema>;
