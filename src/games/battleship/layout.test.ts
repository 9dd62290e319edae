import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { checked } from '../../engine/schema.ts';
import { seeded } from '../../engine/seed.ts';
import { definition } from './index.ts';
import { faultOfLayout, randomLayout } from './layout.ts';
import { harbourOf, setupSchema } from './setup.ts';
import { berthsOf, classOf } from './ship.ts';

const { classic } = definition.presets;

/** Cell by cell, apart from the rules' own test of rectangles. */
function isLegal(harbour, ships) {
  const spots = ships.flatMap(({ x, y, length, upright }, ship) =>
    range(length).map((step) => ({ ship, x: upright ? x : x + step, y: upright ? y + step : y })),
  );
  const reach = harbour.touching ? 0 : 1;
  const clash = (a, b) =>
    a.ship !== b.ship && Math.abs(a.x - b.x) <= reach && Math.abs(a.y - b.y) <= reach;
  return spots.every(
    (a) => a.x < harbour.width && a.y < harbour.height && !spots.some((b) => clash(a, b)),
  );
}

function problemOf(changes) {
  try {
    checked(setupSchema, { ...classic, ...changes });
  } catch (error) {
    return error.id;
  }
}

describe.each([true, false])('with touching %s', (touching) => {
  test('1,000 random fleets obey the rules', () => {
    const harbour = harbourOf({ ...classic, touching });
    const rng = seeded('fleets');
    const layouts = range(1000).map(() => randomLayout(harbour, rng));
    expect(layouts.filter((ships) => !isLegal(harbour, ships))).toEqual([]);
    expect(layouts[0].map(({ length }) => length)).toEqual([5, 4, 3, 3, 2]);
    const apart = { ...harbour, touching: false };
    expect(layouts.some((ships) => !isLegal(apart, ships))).toBe(touching);
  });

  test('every legal layout is equally likely', () => {
    const harbour = { width: 4, height: 4, fleet: [3, 2], touching };
    const key = (ships) => ships.map(({ x, y, upright }) => `${x} ${y} ${upright}`).join();
    const counts = new Map(
      berthsOf(harbour, 3)
        .flatMap((first) => berthsOf(harbour, 2).map((second) => [first, second]))
        .filter((ships) => isLegal(harbour, ships))
        .map((ships) => [key(ships), 0]),
    );
    const each = 300;
    const rng = seeded('uniform');
    for (let draws = counts.size * each; draws > 0; draws--) {
      const drawn = key(randomLayout(harbour, rng));
      counts.set(drawn, counts.get(drawn) + 1);
    }
    const chiSquare = [...counts.values()].reduce((sum, n) => sum + (n - each) ** 2 / each, 0);
    expect(chiSquare).toBeLessThan(counts.size + 4 * Math.sqrt(2 * counts.size));
  });

  test('a layout is refused exactly when it is illegal', () => {
    const harbour = { width: 7, height: 6, fleet: [3, 2, 1], touching };
    const ship = (length) =>
      fc.record({ x: fc.nat(7), y: fc.nat(6), length: fc.constant(length), upright: fc.boolean() });
    fc.assert(
      fc.property(fc.tuple(...harbour.fleet.map(ship)), (ships) => {
        expect(faultOfLayout(harbour, ships) === undefined).toBe(isLegal(harbour, ships));
      }),
      { numRuns: 1000 },
    );
  });
});

test('a fleet that is impossible, or slow to place, is refused', () => {
  const small = { width: 6, height: 6 };
  expect(problemOf(small)).toBeUndefined();
  expect(problemOf({ ...small, fleet: '6,6,6,6,6,6,1' })).toBe('fleet-too-dense');
  expect(problemOf({ ...small, fleet: '5,5,5,5', touching: false })).toBe('fleet-too-dense');
  expect(problemOf({ ...small, fleet: '3,3,3,3,3,3,3,3,3,3,3,3' })).toBe('fleet-too-dense');
});

test('the well-known fleet of ten ships that may not touch has room', () => {
  expect(problemOf({ fleet: '4,3,3,2,2,2,1,1,1,1', touching: false })).toBeUndefined();
});

test.each(['', '5,,4', '7', '0', '2.5', 'five', Array(16).fill(1)])('%j is no fleet', (fleet) => {
  expect(problemOf({ fleet })).toBe('bad-fleet');
});

test('a fleet may be given as a number or a list, in any order', () => {
  const fleetOf = (fleet) => harbourOf(checked(setupSchema, { ...classic, fleet })).fleet;
  expect([4, [2, 5], '2, 3'].map(fleetOf)).toEqual([[4], [5, 2], [3, 2]]);
});

test('boards go from 6 to 15', () => {
  expect([5, 6, 15, 16].map((width) => problemOf({ width }))).toEqual([
    'out-of-range',
    undefined,
    undefined,
    'out-of-range',
  ]);
});

test('the two ships of three cells have different names', () => {
  const fleet = [5, 4, 3, 3, 2];
  expect(fleet.map((_, index) => classOf(fleet, index)).join()).toBe(
    'carrier,battleship,cruiser,submarine,destroyer',
  );
});
