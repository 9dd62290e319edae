// Searches for the weights of Blocks' stacker by the cross-entropy method, from the present ones:
//   node scripts/run.js bench/tune-blocks.ts [GENERATIONS] [HEIGHT] [PIECES]
// A candidate is rated by how seldom it loses in so many pieces. A low well makes losses frequent,
// and so the rating sure; what is learnt there carries over, as features go by the rim.
import { pick, type Rng } from '../src/engine/random.ts';
import { seeded } from '../src/engine/seed.ts';
import { Dropper } from '../src/games/blocks/bots/dropper.ts';
import { TUNED, type Weights } from '../src/games/blocks/bots/weights.ts';
import { placed } from '../src/games/blocks/moves.ts';
import { plain, SHAPES } from '../src/games/blocks/shapes.ts';
import { emptyStack, removeRows, settle } from '../src/games/blocks/stack.ts';
import { tune } from './cross-entropy.ts';

const WIDTH = 10;

const [generations = 20, height = 8, pieces = 80_000] = process.argv.slice(2).map(Number);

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

const tuning = {
  start: TUNED,
  rng: seeded(`tuning/${height}`),
  candidates: 32,
  elite: 8,
  spread: (name: keyof Weights) => 30 + 0.12 * Math.abs(TUNED[name]),
  leastSpread: 15,
  rate: (weights: Weights, generation: number) =>
    -lossesOf(weights, seeded(`tuning/${height}/${generation}`)),
};
for (const { generation, mean, rating } of tune(tuning, generations)) {
  const rows = (pieces * 4) / WIDTH / -rating;
  console.log(`${generation}: ${rows.toFixed(0)} rows a game ${JSON.stringify(mean)}`);
}
