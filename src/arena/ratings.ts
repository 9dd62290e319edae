import { CONFIDENCE } from './statistics.ts';

const AVERAGE = 1500;
/** On Elo's scale, 400 points more mean ten wins for each loss. */
const POINTS_PER_LOG = 400 / Math.LN10;
const MOST_STEPS = 2000;
const SETTLED = 1e-9;

export interface Rating {
  readonly rating: number;
  readonly margin: number;
}

/**
 * Fits Bradley–Terry strengths, by Zermelo's iteration. `points[a][b]` is what `a` took from `b`, a
 * draw being half a point. Everyone is also given one draw against an average player, which keeps
 * the rating of an entrant without a win or a loss finite.
 */
export function ratingsOf(points: readonly (readonly number[])[]): Rating[] {
  /** Sums a term over the games of one entrant, the added draw included. */
  const sumOver = (own: number, term: (other: number) => number): number =>
    strengths.reduce(
      (sum, strength, other) =>
        sum + (points[own]![other]! + points[other]![own]!) * term(strength),
      term(1),
    );
  const taken = points.map((row) => row.reduce((sum, each) => sum + each, 0.5));
  let strengths = points.map(() => 1);
  for (let step = 0, change = Infinity; step < MOST_STEPS && change > SETTLED; step++) {
    const fitted = strengths.map(
      (own, at) => taken[at]! / sumOver(at, (other) => 1 / (own + other)),
    );
    const middle = Math.exp(fitted.reduce((sum, each) => sum + Math.log(each), 0) / fitted.length);
    const next = fitted.map((each) => each / middle);
    change = Math.max(...next.map((each, at) => Math.abs(Math.log(each / strengths[at]!))));
    strengths = next;
  }
  // Ratings are measured from their own average, which takes up a share of each one's error.
  const share = 1 - 1 / strengths.length;
  return strengths.map((own, at) => {
    const information = sumOver(at, (other) => (own * other) / (own + other) ** 2);
    return {
      rating: Math.round(AVERAGE + POINTS_PER_LOG * Math.log(own)),
      margin: Math.round(CONFIDENCE * POINTS_PER_LOG * Math.sqrt(share / information)),
    };
  });
}
