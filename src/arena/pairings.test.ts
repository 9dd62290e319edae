import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../engine/grid.ts';
import { roundRobinRound, swissRound, tableRound } from './pairings.ts';
import { leagueRounds } from './room-competition.ts';

const asPlayed = (groups) => groups.map((entrants) => ({ entrants, deal: 0 }));
const sorted = (numbers) => numbers.toSorted((one, other) => one - other);
const distinct = (played) => new Set(played.map(({ entrants }) => sorted(entrants).join())).size;

test.each(range(7).map((index) => index + 2))(
  'in a round robin of %i all meet once, and take turns to start',
  (count) => {
    const played = [];
    for (const _ of range(leagueRounds(count))) {
      const groups = roundRobinRound(range(count), played);
      expect(sorted(groups.flat())).toEqual(range(count));
      played.push(...asPlayed(groups));
    }
    expect(roundRobinRound(range(count), played)).toBeUndefined();
    expect(distinct(played)).toBe((count * (count - 1)) / 2 + (count % 2) * count);
    const starts = range(count).map(
      (one) =>
        played.filter(({ entrants }) => entrants[1] !== undefined && entrants[0] === one).length,
    );
    expect(Math.max(...starts) - Math.min(...starts)).toBeLessThanOrEqual(2);
  },
);

test('Swiss rounds seat everyone, with no rematch and no second bye, whatever the standings', () => {
  const orders = fc.integer({ min: 9, max: 100 }).chain((count) =>
    fc.array(fc.shuffledSubarray(range(count), { minLength: count }), {
      minLength: leagueRounds(count),
      maxLength: leagueRounds(count),
    }),
  );
  fc.assert(
    fc.property(orders, (rounds) => {
      const played = [];
      for (const ranked of rounds) {
        const groups = swissRound(ranked, played);
        expect(sorted(groups.flat())).toEqual(sorted(ranked));
        played.push(...asPlayed(groups));
      }
      expect(distinct(played)).toBe(played.length);
    }),
    { numRuns: 30 },
  );
});

test('where only a rematch is left, Swiss pairs neighbours', () => {
  expect(swissRound([1, 0], asPlayed([[1, 0]]))).toEqual([[0, 1]]);
});

test('tables are as few as can be, differ by at most one, and leave nobody alone', () => {
  for (const most of [4, 8]) {
    for (const count of range(99).map((index) => index + 2)) {
      const sizes = tableRound(range(count), most).map((table) => table.length);
      expect([sizes.length, sizes.reduce((sum, size) => sum + size)]).toEqual([
        Math.ceil(count / most),
        count,
      ]);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.max(2, Math.max(...sizes) - 1));
    }
  }
});
