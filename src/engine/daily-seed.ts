/** The seed of the challenge of a day, which is written as `2027-01-31`. */
export function seedOfDay(day: string): string {
  return `daily/${day}`;
}

/** The day whose challenge has this seed, if any has. */
export function dayOfSeed(seed: string): string | undefined {
  return /^daily\/(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
}
