import { Problem } from '../../engine/message.ts';
import type { Hole } from './board.ts';

/** The signs that people draw with, by what they can stand for. */
const PEGS = '*1@●•◉⚫PpI';
const HOLES = '.·∙_-0○◯◦⚪□';
/** Each of these is a peg beside a sign of a hole, and may be the hole beside another. */
const EITHER = 'oOxX#2';
const OUTSIDE = '#-_~=xX.0123■█▓░';

export function isSign(sign: string): boolean {
  return [PEGS, HOLES, EITHER, OUTSIDE].some((signs) => signs.includes(sign));
}

/** The sign that fills the corners of a drawing, where the board is not. */
function outsideOf(grid: readonly (readonly string[])[], signs: string[]): string | undefined {
  const corners = [grid[0]!, grid.at(-1)!].flatMap((row) => [row[0]!, row.at(-1)!]);
  if (signs.includes('#') && (signs.length > 2 || signs.some((each) => 'oO'.includes(each))))
    return '#';
  const isAtCorners = (sign: string): boolean => corners.filter((each) => each === sign).length > 1;
  const found = signs.filter((sign) => OUTSIDE.includes(sign) && isAtCorners(sign));
  const isFramed = grid.length > 2 && signs.length > 2 && found.length === 1;
  return isFramed ? found[0] : undefined;
}

/** Which of a board's two signs is the peg. A board with a single peg is no puzzle. */
function pegOf(one: string, other: string, count: (sign: string) => number): string {
  const pairs = [
    [one, other],
    [other, one],
  ] as const;
  const known = pairs.find(([peg, hole]) => !HOLES.includes(peg) && HOLES.includes(hole));
  const byCount = pairs.find(([peg, hole]) => count(hole) === 1 && count(peg) > 2);
  const isUsual = known?.[1] === '.';
  const solid = pairs.find(([peg, hole]) => PEGS.includes(peg) && 'oO'.includes(hole));
  const found = isUsual ? known : (byCount ?? known ?? solid);
  if (!found) throw new Problem('diagram-which-peg', { one, other });
  return found[0];
}

/** What each sign of a drawing stands for. Throws a Problem if the drawing does not tell. */
export function meaningsIn(
  grid: readonly (readonly string[])[],
  peg: string | undefined,
): Map<string, Hole> {
  const all = grid.flat().filter((sign) => sign !== ' ');
  const count = (sign: string): number => all.filter((each) => each === sign).length;
  const drawn = [...new Set(all)].sort((a, b) => count(b) - count(a));
  // Beside a sign for the holes, a capital is the same peg as its small letter.
  const isCapital = (sign: string): boolean =>
    drawn.length > 2 && sign !== peg && /[OX]/.test(sign) && drawn.includes(sign.toLowerCase());
  const signs = drawn.filter((sign) => !isCapital(sign));

  const outside = outsideOf(grid, signs);
  const inside = signs.filter((sign) => sign !== outside || sign === peg);
  const stranger = inside.findLast((sign) => !'o.'.includes(sign) && sign !== peg);
  if (inside.length > 2) throw new Problem('diagram-sign', { sign: stranger! });
  const [one = '', other] = inside;
  const chosen = peg ?? (other ? pegOf(one, other, count) : HOLES.includes(one) ? '' : one);
  const meaning = (sign: string): Hole =>
    sign === chosen ? 'peg' : inside.includes(sign) ? 'empty' : 'none';
  return new Map(drawn.map((sign) => [sign, meaning(isCapital(sign) ? sign.toLowerCase() : sign)]));
}
