import * as v from 'valibot';
import { range } from '../../engine/grid.ts';
import { placeSchema } from '../../engine/level.ts';
import { Problem } from '../../engine/message.ts';
import { choice, flag, rule, type Schema, whole } from '../../engine/schema.ts';
import { cellsWith, FIELD_PATTERN, layoutOf, SIGNS } from './drawn-field.ts';
import type { Setup } from './rules.ts';
import { FIRST_LENGTH, hatch, MOST_SNAKES } from './seating.ts';
import { cellsOf } from './snake.ts';

const MAX_HEIGHT = 50;

function faultOfField(setup: Setup, field: string): Problem | undefined {
  const start = field.indexOf(SIGNS.start);
  if (
    field.length !== setup.width * setup.height ||
    (start >= 0 && start % setup.width < FIRST_LENGTH - 1)
  )
    return new Problem('bad-value', { name: 'field' });
  const bodies = range(setup.snakes).flatMap((seat) => cellsOf(hatch(setup, seat)));
  if (bodies.some((cell) => ![SIGNS.grass, SIGNS.start].includes(field[cell]!)))
    return new Problem('field-start-blocked');
  const { walls } = layoutOf(setup, bodies);
  const wanted = [SIGNS.raspberry, SIGNS.burrow].flatMap((sign) => cellsWith(setup, sign));
  return wanted.some((cell) => walls.includes(cell)) ? new Problem('field-walled-off') : undefined;
}

function faultOf(setup: Setup): Problem | undefined {
  const { snakes, height, field } = setup;
  // Each snake starts on a row of its own.
  if (height < snakes)
    return new Problem('out-of-range', { name: 'height', min: snakes, max: MAX_HEIGHT });
  return field === undefined ? undefined : faultOfField(setup, field);
}

export const setupSchema: Schema<Setup> = v.pipe(
  v.strictObject({
    snakes: whole(1, MOST_SNAKES),
    width: whole(4, 80),
    height: whole(4, MAX_HEIGHT),
    stepMs: choice<number>([240, 160, 110, 70]),
    quickening: whole(0, 5),
    raspberries: whole(1, 9),
    wrap: flag(),
    tailKills: flag(),
    field: v.optional(v.pipe(v.string(), v.regex(FIELD_PATTERN))),
    course: placeSchema,
  }),
  rule<Setup>(faultOf),
);
