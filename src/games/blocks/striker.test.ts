import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playRound } from '../../arena/testing/bots.ts';
import { Match } from '../../engine/match.ts';
import { landingsOf, pieceOf } from './bots/striker/landings.ts';
import { bestPlan, bestPlans, choicesIn, positionOf } from './bots/striker/search.ts';
import { ATTACKERS, definition } from './index.ts';
import { entering, spinOf, stepOf } from './moves.ts';
import { placeOf, plain, poseOf, SHAPES } from './shapes.ts';
import { fits, landed, roomBelow } from './stack.ts';
import { put, stackOf } from './testing/drills.ts';

const { rules, presets } = definition;
const SPINS = ['none', 'mini', 'full'];

/** Every place and its best spin, by trying the rules' own moves one by one. */
function byTheRules(setup, stack, shape, isHeavy) {
  const start = entering(setup, stack, plain(shape));
  const fallen = (step) =>
    isHeavy && roomBelow(stack, step.piece) > 0 ? { piece: landed(stack, step.piece) } : step;
  const queue = fits(stack, start) ? [fallen({ piece: start })] : [];
  const seen = new Set();
  const best = new Map();
  for (const step of queue) {
    if (roomBelow(stack, step.piece) === 0) {
      const place = placeOf(step.piece);
      best.set(place, Math.max(best.get(place) ?? 0, SPINS.indexOf(spinOf(stack, step))));
    }
    if (seen.has(poseOf(step.piece))) continue;
    seen.add(poseOf(step.piece));
    for (const move of ['left', 'right', 'down', 'cw', 'ccw', 'flip']) {
      const next = stepOf(setup, stack, step.piece, move);
      if (next) queue.push(fallen(next));
    }
  }
  return [...best].map(([place, spin]) => `${place} ${SPINS[spin]}`).sort();
}

function positionWith(picture, queue, more = {}) {
  const usual = { held: undefined, mayHold: true, chained: false, streak: 0, incoming: 0 };
  return { ...usual, stack: stackOf(picture), queue: [...queue], ...more };
}

test('the fast generator finds just the places and spins that the rules allow', () => {
  const wells = fc
    .record({ width: fc.integer({ min: 4, max: 14 }), height: fc.integer({ min: 4, max: 12 }) })
    .chain(({ width, height }) => {
      const cell = fc.constantFrom('.', '.', '#');
      const row = fc.string({ unit: cell, minLength: width, maxLength: width });
      const picture = fc.array(row, { maxLength: height + 3, size: 'max' });
      return picture.map((rows) => ({ width, height, rows }));
    });
  const spins = new Set();
  fc.assert(
    fc.property(wells, fc.boolean(), ({ width, height, rows }, isHeavy) => {
      const stack = stackOf(rows, height, width);
      const cells = { width, rows: stack.rows.slice(0, stack.top) };
      for (const shape of SHAPES) {
        const landings = landingsOf(cells, height, shape, isHeavy ? 'heavy' : 'free');
        for (const { spin } of landings) spins.add(spin);
        expect(landings.map((each) => `${placeOf(pieceOf(each))} ${each.spin}`).sort()).toEqual(
          byTheRules({ style: 'modern', width, height }, stack, shape, isHeavy),
        );
      }
    }),
    { numRuns: 120 },
  );
  expect([...spins].sort()).toEqual(SPINS.toSorted());
});

describe('the search', () => {
  const SLOT = ['####......', '###...####', '####.#####'];
  const TRIPLE = ['##........', '#.........', '#.########', '#..#######', '#.########'];

  test('spins a T from the hold into a slot, and kicks one into a triple', () => {
    const [double] = bestPlan(positionWith(SLOT, 'I', { held: 'T', chained: true })).steps;
    expect(double).toMatchObject({ holds: true, spin: 'full', feat: { rows: 2 }, sent: 5 });
    expect(bestPlan(positionWith(TRIPLE, 'T')).steps[0]).toMatchObject({ spin: 'full', sent: 6 });
  });

  test('leaves the hold alone once it has been used', () => {
    const choices = choicesIn(positionWith(SLOT, 'IO', { held: 'T', mayHold: false }));
    expect(new Set(choices.map(({ piece, holds }) => `${piece.shape} ${holds}`))).toEqual(
      new Set(['I false']),
    );
  });

  test('keeps back-to-back in peace, and gives it up to stay alive', () => {
    const picture = (rows) => Array(rows).fill('#########.');
    const rowsOf = (position) => bestPlan(position).steps[0].feat.rows;
    const more = { chained: true, mayHold: false, held: 'O' };
    expect(rowsOf(positionWith(picture(3), 'LOI', more))).toBe(0);
    expect(rowsOf(positionWith(picture(12), 'LOI', { ...more, incoming: 9 }))).toBeGreaterThan(0);
  });

  test('gives different placements, best first, whose plans the rules bear out', () => {
    const match = () => new Match(rules, presets.modern, 'plans');
    const plans = bestPlans(positionOf(match().view(0).wells[0]), 3, { nodes: 200 });
    const values = plans.map(({ value }) => value);
    expect(values).toEqual(values.toSorted((one, other) => other - one));
    expect(new Set(plans.map(({ steps }) => placeOf(steps[0].piece))).size).toBe(3);
    for (const { steps } of plans) {
      const [side] = match().state.sides;
      expect(steps).toHaveLength(6);
      for (const step of steps) {
        put(side, step);
        expect(side.events.findLast(({ kind }) => kind === 'lock').feat).toEqual(step.feat);
      }
    }
  });

  test('has no plan when every placement loses', () => {
    expect(bestPlan(positionWith(Array(20).fill('.########.'), 'OO'))).toBeUndefined();
  });
});

describe('the attackers', () => {
  const play = async (bots, setup, cap) =>
    (await playRound({ definition, setup, bots, seed: 'test', cap })).match;

  test('the striker buries the stacker by spins', async () => {
    const match = await play(['striker', 'stacker'], { ...presets.versus, paceMs: 130 }, 20_000);
    expect(match.result.winners).toEqual([0]);
    expect(match.view(0).wells[0].spins).toBeGreaterThan(1);
  });

  test('the same seed gives the same game, in which two of a level differ', async () => {
    const duel = () => play(['contender', 'contender'], { ...presets.versus, paceMs: 50 }, 400);
    const match = await duel();
    const [first, second] = match.view(0).wells;
    expect((await duel()).log).toEqual(match.log);
    expect(first.stack).not.toEqual(second.stack);
  });

  test('each level is quicker than the one below', async () => {
    const pieces = [];
    for (const bot of ATTACKERS)
      pieces.push((await play([bot], presets.modern, 900)).view(0).wells[0].pieces);
    expect(pieces).toEqual([...new Set(pieces)].toSorted((one, other) => one - other));
  });

  test.each([
    ['when pieces land at once', { firstLevel: 20, paceMs: 50 }, 1000],
    ['when they lock between two inputs', { paceMs: 800 }, 20_000],
    ['in the classic game', { ...presets.classic, paceMs: 50 }, 1200],
  ])('the contender plays on %s', async (_, changes, cap) => {
    const match = await play(['contender'], { ...presets.modern, ...changes }, cap);
    expect([match.result, match.view(0).wells[0].lines > 10]).toEqual([undefined, true]);
  });
});
