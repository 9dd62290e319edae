import { range } from '../../../engine/grid.ts';
import { plainText } from '../../../engine/text.ts';
import { MAX_NAME_LENGTH } from '../cave.ts';
import { ROWS } from '../elements/all.ts';

/** The name for which each character of a map stands. */
export type MapCodes = ReadonlyMap<string, string>;

export const STANDARD_CODES: MapCodes = new Map(
  ROWS.flatMap(({ sign, name }) => (sign ? [[sign, name]] : [])),
);

/** The codes of a map that is written in `SYMBOLS`. */
export const OWN_CODES: MapCodes = new Map(ROWS.map(({ symbol, name }) => [symbol, name]));

/** The other characters that GDash takes for map codes. */
export const FREE_SIGNS = range(94)
  .map((index) => String.fromCharCode(33 + index))
  .filter((sign) => !STANDARD_CODES.has(sign) && !';<>&[]/=\\'.includes(sign));

/** Someone's text as the name of a cave or a set: one plain line, short enough for a setup. */
export function caveName(text: string): string {
  return plainText(text)
    .slice(0, MAX_NAME_LENGTH)
    .replace(/[\ud800-\udbff]$/, '')
    .trim();
}
