import * as v from 'valibot';
import { choice, flag, type Schema, whole } from '../../../engine/schema.ts';
import { elementNamed } from '../elements/names.ts';
import { install } from './engine.ts';
import { EFFECTS, EXTRA_AMOUNTS, EXTRA_SWITCHES } from './extras.ts';
import { AMOUNTS, mapValues, type Range, SCHEDULINGS, SWITCHES } from './physics.ts';
import { makesPlayer, startCommunity } from './start.ts';
import { stepCommunity } from './step.ts';

const amount = ([, most, least = 0]: Range): Schema<number> => whole(least, most);
const element = v.pipe(
  v.string(),
  v.check((name) => elementNamed(name) !== undefined),
);

const extras = {
  ...mapValues(EXTRA_AMOUNTS, (range) => v.exactOptional(amount(range))),
  ...mapValues(EXTRA_SWITCHES, () => v.exactOptional(flag())),
  ...mapValues(EFFECTS, () => v.exactOptional(element)),
};

install({
  schema: v.strictObject({
    ...mapValues(AMOUNTS, amount),
    ...mapValues(SWITCHES, flag),
    scheduling: choice(SCHEDULINGS),
    extras: v.optional(v.strictObject(extras)),
  }),
  makesPlayer,
  start: startCommunity,
  step: stepCommunity,
});
