import { type Element, ROWS } from './all.ts';

const ADLER_BASE = 65_521;
const CODES = ROWS.map(({ sign }) => sign?.charCodeAt(0) ?? 0);

/** Adler-32 of the standard map characters, with 0 for an element that has none or is marked. */
export function checksumOf(cells: Iterable<Element>): number {
  let [sum, sumOfSums] = [1, 0];
  for (const element of cells) {
    sum = (sum + (CODES[element] ?? 0)) % ADLER_BASE;
    sumOfSums = (sumOfSums + sum) % ADLER_BASE;
  }
  return (sumOfSums << 16) | sum;
}
