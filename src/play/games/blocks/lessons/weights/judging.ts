import { range } from '../../../../../engine/grid.ts';
import { Judge } from '../../../../../games/blocks/bots/judge.ts';
import { TUNED, type Weights } from '../../../../../games/blocks/bots/weights.ts';
import { placed } from '../../../../../games/blocks/moves.ts';
import {
  formOf,
  type Piece,
  placeOf,
  plain,
  type Shape,
} from '../../../../../games/blocks/shapes.ts';
import type { Stack } from '../../../../../games/blocks/stack.ts';
import { CHOSEN, WELL } from './position.ts';
import '../../../../../games/blocks/index.ts';

export type Feature = keyof Weights;
export const FEATURES = Object.keys(TUNED) as Feature[];

/** The judge counts in hundredths. */
const UNIT = 100;

/** One line of the judge's sum. */
export interface Term {
  readonly feature: Feature;
  readonly value: number;
  readonly weight: number;
}

function weightsBy(weigh: (feature: Feature) => number): Weights {
  return Object.fromEntries(FEATURES.map((each) => [each, UNIT * weigh(each)])) as Record<
    Feature,
    number
  >;
}

/** The pupil's four weights, and 0 for the rest. */
export function weightsOf(chosen: readonly number[]): Weights {
  return weightsBy((feature) => chosen[CHOSEN.findIndex((each) => each === feature)] ?? 0);
}

export function rate(judge: Judge, stack: Stack, piece: Piece): number {
  const form = formOf(piece);
  return judge.rate(stack, form, piece.x + form.left, piece.y + form.bottom);
}

const INDIFFERENT = new Judge(
  WELL,
  weightsBy(() => 0),
);
/** A judge that cares for one feature alone gives that feature's value. */
const METERS = new Map(
  FEATURES.map((feature) => [
    feature,
    new Judge(
      WELL,
      weightsBy((each) => Number(each === feature)),
    ),
  ]),
);

export function termsOf(
  stack: Stack,
  piece: Piece,
  weights: Weights,
  features: readonly Feature[],
): Term[] {
  const loss = rate(INDIFFERENT, stack, piece);
  return features.map((feature) => ({
    feature,
    value: (rate(METERS.get(feature)!, stack, piece) - loss) / UNIT,
    weight: weights[feature] / UNIT,
  }));
}

export function scoreOf(terms: readonly Term[]): number {
  const sum = terms.reduce((total, { value, weight }) => total + value * weight, 0);
  return Math.round(10 * sum) / 10 || 0;
}

/** Every different place to which a shape can be dropped, in the order in which the bot tries them. */
export function placesOf(stack: Stack, shape: Shape): Piece[] {
  const drops = range(4).flatMap((turn) =>
    range(WELL.width).flatMap((column) => placed(stack, plain(shape), { column, turn }) ?? []),
  );
  const names = drops.map(placeOf);
  return drops.filter((_, index) => names.indexOf(names[index]!) === index);
}
