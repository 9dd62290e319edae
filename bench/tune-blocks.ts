// Searches for the weights of Blocks' stacker by the cross-entropy method, from the present ones:
//   node scripts/run.js bench/tune-blocks.ts [GENERATIONS] [HEIGHT] [PIECES]
// A candidate is rated by how seldom it loses in so many pieces. A low well makes losses frequent,
// and so the rating sure; what is learnt there carries over, as features go by the rim.
import { range } from '../src/engine/grid.ts';
import { fraction, pick, type Rng } from '../src/engine/random.ts';
import { seeded } from '../src/engine/seed.ts';
import { Dropper } from '../src/games/blocks/bots/dropper.ts';
import { TUNED, type Weights } from '../src/games/blocks/bots/weights.ts';
import { placed } from '../src/games/blocks/moves.ts';
import { plain, SHAPES } from '../src/games/blocks/shapes.ts';
import { emptyStack, removeRows, settle } from '../src/games/blocks/stack.ts';

const WIDTH = 10;
const CANDIDATES = 32;
const ELITE = 8;
/** The spread never closes below this, or noise would end the search early. */
const LEAST_SPREAD = 15;
const NAMES = Object.keys(TUNED) as (keyof Weights)[];

const [generations = 20, height = 8, pieces = 80_000] = process.argv.slice(2).map(Number);

function weightsFrom(value: (name: keyof Weights) => number): Weights {
  return { ...TUNED, ...Object.fromEntries(NAMES.map((name) => [name, Math.round(value(name))])) };
}

function lossesOf(weights: Weights, rng: Rng): number {
  const dropper = new Dropper({ width: WIDTH, height }, weights, false);
  let stack = emptyStack(WIDTH, height);
  let losses = 0;
  for (let count = 0; count < pieces; count++) {
    const shape = pick(rng, SHAPES);
    const piece = placed(stack, plain(shape), dropper.choose(stack, shape))!;
    removeRows(stack, settle(stack, piece));
    if (stack.top <= height) continue;
    losses++;
    stack = emptyStack(WIDTH, height);
  }
  return losses;
}

function normal(rng: Rng): number {
  return Math.sqrt(-2 * Math.log(1 - fraction(rng))) * Math.cos(2 * Math.PI * fraction(rng));
}

function average(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

const rng = seeded(`tuning/${height}`);
let mean = TUNED;
let spread = weightsFrom((name) => 30 + 0.12 * Math.abs(TUNED[name]));

for (let generation = 1; generation <= generations; generation++) {
  const rated = range(CANDIDATES).map(() => {
    const weights = weightsFrom((name) => mean[name] + spread[name] * normal(rng));
    return { weights, losses: lossesOf(weights, seeded(`tuning/${height}/${generation}`)) };
  });
  const elite = rated.toSorted((a, b) => a.losses - b.losses).slice(0, ELITE);
  spread = weightsFrom((name) => {
    const variance = average(elite.map(({ weights }) => (weights[name] - mean[name]) ** 2));
    return Math.max(LEAST_SPREAD, Math.sqrt(0.7 * spread[name] ** 2 + 0.3 * variance));
  });
  mean = weightsFrom((name) => average(elite.map(({ weights }) => weights[name])));
  const rows = (pieces * 4) / WIDTH / average(rated.map(({ losses }) => losses));
  console.log(`${generation}: ${rows.toFixed(0)} rows a game ${JSON.stringify(mean)}`);
}
