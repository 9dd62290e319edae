import { range } from '../src/engine/grid.ts';
import { fraction, type Rng } from '../src/engine/random.ts';

type Weights<Name extends string> = Readonly<Record<Name, number>>;

export interface Tuning<Name extends string> {
  readonly start: Weights<Name>;
  readonly rng: Rng;
  readonly candidates: number;
  readonly elite: number;
  spread(name: Name): number;
  /** The spread never closes below this, or noise would end the search early. */
  readonly leastSpread: number;
  /** More is better. All candidates of a generation should get the same pieces. */
  rate(weights: Weights<Name>, generation: number): number;
}

function normal(rng: Rng): number {
  return Math.sqrt(-2 * Math.log(1 - fraction(rng))) * Math.cos(2 * Math.PI * fraction(rng));
}

function average(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

/** The cross-entropy method. For each generation it yields the new weights and the mean rating. */
export function* tune<Name extends string>(
  tuning: Tuning<Name>,
  generations: number,
): Generator<{ generation: number; mean: Weights<Name>; rating: number }> {
  const names = Object.keys(tuning.start) as Name[];
  const weightsFrom = (value: (name: Name) => number): Weights<Name> =>
    Object.fromEntries(names.map((name) => [name, Math.round(value(name))])) as Weights<Name>;
  let mean = tuning.start;
  let spread = weightsFrom((name) => tuning.spread(name));
  for (let generation = 1; generation <= generations; generation++) {
    const rated = range(tuning.candidates).map(() => {
      const weights = weightsFrom((name) => mean[name] + spread[name] * normal(tuning.rng));
      return { weights, rating: tuning.rate(weights, generation) };
    });
    const elite = rated.toSorted((a, b) => b.rating - a.rating).slice(0, tuning.elite);
    spread = weightsFrom((name) => {
      const variance = average(elite.map(({ weights }) => (weights[name] - mean[name]) ** 2));
      return Math.max(tuning.leastSpread, Math.sqrt(0.7 * spread[name] ** 2 + 0.3 * variance));
    });
    mean = weightsFrom((name) => average(elite.map(({ weights }) => weights[name])));
    yield { generation, mean, rating: average(rated.map(({ rating }) => rating)) };
  }
}
