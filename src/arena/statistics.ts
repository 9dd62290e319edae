/** A true value lies within this many standard errors of its estimate 95 times in 100. */
export const CONFIDENCE = 1.96;

export interface Summary {
  readonly mean: number;
  readonly sd: number;
  /** The standard error of the mean. */
  readonly error: number;
}

/** All three are 0 for no values. */
export function summarise(values: readonly number[]): Summary {
  const count = Math.max(1, values.length);
  const mean = values.reduce((sum, value) => sum + value, 0) / count;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const sd = Math.sqrt(squares / Math.max(1, count - 1));
  return { mean, sd, error: sd / Math.sqrt(count) };
}

/** The 95% margin of a mean. Few values widen it, about as Student's t does. */
export function marginOf(values: readonly number[]): number {
  const freedom = Math.max(1, values.length - 1);
  return (CONFIDENCE + 2.4 / freedom + 4 / freedom ** 2) * summarise(values).error;
}
