import * as v from 'valibot';
import { Problem } from './message.ts';

export type Schema<T> = v.GenericSchema<unknown, T>;

/** What a form needs to know in order to offer one entry of a setup. */
export type Field =
  | { readonly kind: 'whole'; readonly min: number; readonly max: number }
  | { readonly kind: 'choice'; readonly values: readonly (string | number)[] }
  | { readonly kind: 'flag' };

type Offered<T> = Schema<T> & { readonly field: Field };

export function whole(min: number, max: number): Offered<number> {
  const inRange = (value: unknown): boolean =>
    typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
  return { ...v.custom<number>(inRange), field: { kind: 'whole', min, max } };
}

export function choice<const T extends string | number>(values: readonly T[]): Offered<T> {
  return { ...v.picklist(values), field: { kind: 'choice', values } };
}

export function flag(): Offered<boolean> {
  return { ...v.boolean(), field: { kind: 'flag' } };
}

/** A check across entries, for `v.pipe`: it fails with the problem that `find` returns. */
export function rule<T>(find: (value: T) => Problem | undefined): v.RawCheckAction<T> {
  return v.rawCheck(({ dataset, addIssue }) => {
    const problem = dataset.typed && !dataset.issues ? find(dataset.value) : undefined;
    if (problem) addIssue({ input: problem });
  });
}

/** The field behind one entry of an object's schema, if `whole`, `choice` or `flag` made it. */
export function fieldOf(schema: Schema<object>, name: string): Field | undefined {
  const { entries } = schema as { entries?: Record<string, Partial<Offered<unknown>>> };
  return entries?.[name]?.field;
}

/** Returns the value if it fits the schema, and otherwise throws a Problem that says why not. */
export function checked<T extends object>(schema: Schema<T>, value: unknown): T {
  const outcome = v.safeParse(schema, value, { abortEarly: true });
  if (outcome.success) return outcome.output;
  const [issue] = outcome.issues;
  if (issue.input instanceof Problem) throw issue.input;
  const name = (v.getDotPath(issue) ?? '').slice(0, 40);
  if (issue.expected === 'never') throw new Problem('unknown-option', { name });
  const field = fieldOf(schema, name);
  switch (field?.kind) {
    case 'whole':
      throw new Problem('out-of-range', { name, min: field.min, max: field.max });
    case 'choice':
      throw new Problem('not-a-choice', { name, choices: field.values.join(', ') });
    case 'flag':
      throw new Problem('not-a-choice', { name, choices: 'true, false' });
    default:
      throw new Problem('bad-value', { name });
  }
}
