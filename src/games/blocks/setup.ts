import * as v from 'valibot';
import type { Grid } from '../../engine/grid.ts';
import { type CoursePlace, placeSchema } from '../../engine/level.ts';
import { Problem } from '../../engine/message.ts';
import { choice, rule, type Schema, whole } from '../../engine/schema.ts';
import { positionSchema, type StartingPosition, type Task, taskSchema } from './position.ts';

export interface Setup extends Grid {
  /** Which rules apply. In `research` there is no clock, and an action is a whole placement. */
  readonly style: 'modern' | 'classic' | 'research';
  readonly wells: number;
  readonly previews: number;
  readonly firstLevel: number;
  /** With 0 the level never rises. */
  readonly rowsPerLevel: number;
  /** The game is won at this many rows, or after this many seconds; 0 for no such end. */
  readonly goal: number;
  readonly seconds: number;
  /** The game is won when this many rows of garbage are cleared. It takes the place of `goal`. */
  readonly dig?: number | undefined;
  /** How long a modern piece may rest before it locks, and how often a move renews that time. */
  readonly lockMs: number;
  readonly resets: number;
  /** How long garbage is announced before it may rise. */
  readonly garbageMs: number;
  /** From this many seconds on, ever more garbage comes to every well, so that a round ends. */
  readonly floodSeconds?: number | undefined;
  /** Online, how long an attack may travel before it counts as received. */
  readonly transitMs?: number | undefined;
  /** The time between a computer's inputs. */
  readonly paceMs: number;
  /** Only Practice and puzzles have this: the level at whose speed pieces fall, or 0 for none. */
  readonly gravity?: number | undefined;
  readonly position?: StartingPosition | undefined;
  readonly task?: Task | undefined;
  readonly course?: CoursePlace | undefined;
}

export const MAX_WELLS = 8;
export const MAX_WIDTH = 14;
export const MAX_HEIGHT = 40;

const digSchema = choice([10, 18, 100]);

const gravitySchema = whole(0, 20);

const entriesSchema: Schema<Setup> = v.strictObject({
  style: choice(['modern', 'classic', 'research']),
  wells: whole(1, MAX_WELLS),
  width: whole(4, MAX_WIDTH),
  height: whole(4, MAX_HEIGHT),
  previews: whole(0, 5),
  firstLevel: whole(1, 30),
  rowsPerLevel: whole(0, 100),
  goal: choice([20, 40, 100, 1000, 0]),
  seconds: whole(0, 3600),
  dig: { ...v.optional(digSchema), field: digSchema.field },
  lockMs: whole(0, 5000),
  resets: whole(0, 100),
  garbageMs: whole(0, 10_000),
  floodSeconds: v.optional(whole(0, 3600)),
  transitMs: v.optional(whole(0, 10_000)),
  paceMs: choice([800, 450, 250, 130, 50]),
  gravity: { ...v.optional(gravitySchema), field: gravitySchema.field },
  position: v.optional(positionSchema),
  task: v.optional(taskSchema),
  course: placeSchema,
});

export const setupSchema: Schema<Setup> = v.pipe(
  entriesSchema,
  rule(({ style, wells, gravity, position, task }) => {
    const isAllowed =
      gravity === undefined ? !position && !task : style === 'modern' && wells === 1;
    return isAllowed ? undefined : new Problem('practice-alone');
  }),
);
