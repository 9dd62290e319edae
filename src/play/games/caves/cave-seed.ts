/** Returns a seed for the random generator that builds and runs a community cave. */
export function caveSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}
