import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../engine/grid.ts';
import { fraction } from '../engine/random.ts';
import { seeded } from '../engine/seed.ts';
import { Competition, ForfeitStreaks } from './competition.ts';
import { ratingsOf } from './ratings.ts';
import { roundRobin, solos } from './schedules.ts';
import { areLevel, standingsOf } from './standings.ts';

const SHOTS = { unit: 'shots', better: 'less', worst: 100 };

const won = (pairing, seat, scores = [50, 50]) => ({
  ...pairing,
  winners: [seat],
  scores,
  isCapped: false,
  forfeits: [],
});
const forfeited = (pairing, seat) => ({
  ...won(pairing, 1 - seat, []),
  forfeits: [{ seat, move: 1, reason: { id: 'bot-late' } }],
});

/** Plays a batch as `playBatch` does, with a function for each game. */
function resultsOf(batch, resultOf) {
  const streaks = new ForfeitStreaks();
  return batch.flatMap((pairing) => {
    if (pairing.entrants.some((entrant) => streaks.isOut(entrant))) return [];
    streaks.count(resultOf(pairing));
    return [resultOf(pairing)];
  });
}

test('every two entrants meet in the same deals from both seats, and never twice in a batch', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 7 }), fc.integer({ min: 1, max: 30 }), (count, deals) => {
      const schedule = roundRobin(count, 2 * deals);
      const games = schedule.flat().map(({ entrants, deal }) => `${entrants} ${deal}`);
      const expected = range(count).flatMap((a) =>
        range(count).flatMap((b) =>
          a === b ? [] : range(deals).map((deal) => `${a},${b} ${deal}`),
        ),
      );
      expect(games.toSorted()).toEqual(expected.toSorted());
      for (const batch of schedule)
        expect(new Set(batch.map(({ deal }) => deal)).size).toBe(batch.length);
    }),
    { numRuns: 20 },
  );
});

test('with one game for each pairing, the starts are shared out', () => {
  const starts = range(9).map(
    (entrant) => roundRobin(9, 1).filter(([game]) => game.entrants[0] === entrant).length,
  );
  expect(starts).toEqual(range(9).map(() => 4));
});

test('the results do not depend on how many batches are played at once, or which ends first', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string(), fc.integer({ min: 2, max: 9 }), async (seed, jobs) => {
      const resultOf = (pairing) => {
        const rng = seeded(`${seed} ${pairing.entrants} ${pairing.deal}`);
        const seat = pairing.entrants.findIndex((entrant) => fraction(rng) < entrant / 5);
        return seat < 0 ? won(pairing, 0) : forfeited(pairing, seat);
      };
      const delays = seeded(seed);
      const run = async (lanes) => {
        const competition = new Competition(roundRobin(5, 12));
        await competition.run(async (batch) => {
          while (fraction(delays) < 0.9) await Promise.resolve();
          return resultsOf(batch, resultOf);
        }, lanes);
        return competition.results;
      };
      const alone = await run(1);
      expect(alone).toHaveLength(120);
      expect(await run(jobs)).toEqual(alone);
    }),
    { numRuns: 15 },
  );
});

test('after five forfeits in a row, an entrant forfeits the rest unplayed', async () => {
  const competition = new Competition(roundRobin(3, 4));
  await competition.run(async (batch) =>
    resultsOf(batch, (game) =>
      game.entrants.includes(1) ? forfeited(game, game.entrants.indexOf(1)) : won(game, 0),
    ),
  );
  const reasons = competition.results.flatMap(({ forfeits }) =>
    forfeits.map(({ reason }) => reason.id),
  );
  expect(reasons).toEqual([...Array(5).fill('bot-late'), ...Array(3).fill('bot-out')]);
  expect(standingsOf(3, competition.results, SHOTS)).toMatchObject([
    { rank: 1, wins: 6, losses: 2, forfeits: 0, mean: 50 },
    { rank: 1, wins: 6, losses: 2, forfeits: 0, mean: 50 },
    { rank: 3, entrant: 1, games: 8, losses: 8, forfeits: 8, mean: 100 },
  ]);
});

test('entrants who play alone rank by their means, and a forfeit scores the worst', () => {
  const results = solos(2, 2)
    .flat()
    .map((game) =>
      game.entrants[0] === 0 && game.deal === 1
        ? { ...forfeited(game, 0), winners: [] }
        : won(game, 0, [game.entrants[0] === 0 ? 20 : 55]),
    );
  expect(standingsOf(2, results, SHOTS)).toMatchObject([
    { entrant: 1, rank: 1, mean: 55, margin: 0 },
    { entrant: 0, rank: 2, mean: 60, forfeits: 1 },
  ]);
});

test('ratings are on Elo’s scale', () => {
  const [better, worse] = ratingsOf([
    [0, 10_000],
    [1000, 0],
  ]);
  expect([better.rating, worse.rating]).toEqual([1700, 1300]);
});

test.each([2, 3, 10])('among %i equals, about one pair in twenty is told apart', (count) => {
  const rng = seeded('equals');
  const apart = range(400).filter(() => {
    const results = roundRobin(count, 20)
      .flat()
      .map((game) => won(game, Number(fraction(rng) < 0.5)));
    const [first, second] = standingsOf(count, results, SHOTS).sort(
      (a, b) => a.entrant - b.entrant,
    );
    return !areLevel(first, second);
  });
  expect(apart.length / 400).toSatisfy((share) => share > 0.015 && share < 0.09);
});
