// Searches for the values of Blocks' striker by the cross-entropy method, from the present ones:
//   node scripts/run.js bench/tune-striker.ts [GENERATIONS] [NODES] [PIECES]
// A candidate is rated by the rows that it sends, first in peace and then under attack. A small
// search makes that cheap, and what is learnt carries over to the full one.
import { Match } from '../src/engine/match.ts';
import { below } from '../src/engine/random.ts';
import { seeded } from '../src/engine/seed.ts';
import { bestPlan, positionOf } from '../src/games/blocks/bots/striker/search.ts';
import { ATTACKING, type Values } from '../src/games/blocks/bots/striker/values.ts';
import { dispatch } from '../src/games/blocks/garbage.ts';
import { definition } from '../src/games/blocks/index.ts';
import { put } from '../src/games/blocks/testing/drills.ts';
import type { Side } from '../src/games/blocks/well.ts';
import { tune } from './cross-entropy.ts';

/** In rows sent. */
const COST_OF_LOSING = 25;
/** Under attack, one piece in so many brings one to five rows. */
const ATTACK_EVERY = 7;

const [generations = 3, nodes = 40, pieces = 600] = process.argv.slice(2).map(Number);
const setup = { ...definition.presets.modern!, garbageMs: 0 };

function rate(values: Values, generation: number): number {
  const rng = seeded(`tuning/${generation}`);
  const newSide = (count: number): Side =>
    new Match(definition.rules, setup, `tuning/${generation}/${count}`).state.sides[0]!;
  let side = newSide(0);
  let sent = 0;
  for (let count = 1; count <= pieces; count++) {
    if (count > (2 * pieces) / 3 && below(rng, ATTACK_EVERY) === 0)
      dispatch(side, 1 + below(rng, 5));
    const step = bestPlan(positionOf(side.well), { nodes, values })?.steps[0];
    if (step) put(side, step);
    if (step && !side.well.ending) continue;
    sent += side.well.sent - COST_OF_LOSING;
    side = newSide(count);
  }
  return (sent + side.well.sent) / pieces;
}

const tuning = {
  start: ATTACKING,
  rng: seeded('tuning'),
  candidates: 24,
  elite: 6,
  spread: (name: keyof Values) => 1 + 0.3 * Math.abs(ATTACKING[name]),
  leastSpread: 0,
  // The worth of a row sent is the unit of all the others.
  rate: (values: Values, generation: number) =>
    rate({ ...values, sent: ATTACKING.sent }, generation),
};
for (const { generation, mean, rating } of tune(tuning, generations)) {
  const values = JSON.stringify({ ...mean, sent: ATTACKING.sent });
  console.log(`${generation}: ${rating.toFixed(3)} rows a piece ${values}`);
}
