import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Match, MAX_PLAYING_MS } from './match.ts';
import { below } from './random.ts';
import { whole } from './schema.ts';

/** Writes down all that happens to it. Its clock runs between `go` and `halt`. */
const dailyResults = {
  id: 'diary',
  version: 1,
  setup: v.strictObject({ hertz: whole(1, 1000) }),
  action: v.picklist(['go', 'halt', 'note', 'refused', 'end']),
  seats: () => 1,
  start: ({ hertz }) => ({ hertz, running: false, over: false, ticks: 0, sum: 0, notes: [] }),
  status: ({ over }) =>
    over ? { result: { ending: 'end', winners: [], scores: [0] } } : { toAct: [0] },
  act(state, _seat, action, rng) {
    if (action === 'refused') return { id: 'no' };
    state.running = action === 'go' || (state.running && action !== 'halt');
    state.over = action === 'end';
    state.notes.push(`${state.ticks}:${below(rng, 100)}`);
    return undefined;
  },
  view: () => ({ events: [] }),
  clock: {
    periodMs: ({ running, hertz }) => (running ? 1000 / hertz : Infinity),
    tick(state, rng) {
      state.ticks++;
      state.sum += below(rng, 100);
    },
  },
};

test('the clock rests until an action starts it, and counts from then', () => {
  const match = new Match(dailyResults, { hertz: 10 }, 'seed');
  match.advanceTo(5030);
  match.act(0, 'go');
  match.advanceTo(5129);
  expect(match.state.ticks).toBe(0);
  match.advanceTo(5330);
  expect(match.state.ticks).toBe(3);
  match.act(0, 'halt');
  match.advanceTo(9000);
  expect(match.state.ticks).toBe(3);
  expect(match.log).toEqual([
    [5030, 0, 'go'],
    [5330, 0, 'halt'],
  ]);
});

test('a refusal is not logged, and nothing is taken after the end', () => {
  const match = new Match(dailyResults, { hertz: 10 }, 'seed');
  expect(match.act(0, 'refused')).toEqual({ id: 'no' });
  match.advanceTo(40);
  match.act(0, 'end');
  match.advanceTo(900);
  expect(match.act(0, 'note')).toEqual({ id: 'game-over' });
  expect([match.log.length, match.time]).toEqual([1, 40]);
});

test('time stops at the limit of a replay', () => {
  const match = new Match(dailyResults, { hertz: 10 }, 'seed');
  match.advanceTo(MAX_PLAYING_MS * 2);
  expect(match.time).toBe(MAX_PLAYING_MS);
});

test('a bad setup is named', () => {
  expect(() => new Match(dailyResults, { hertz: 0 }, '')).toThrow(
    'out-of-range {"name":"hertz","min":1,"max":1000}',
  );
  expect(() => new Match(dailyResults, { hertz: 5, volts: 1 }, '')).toThrow(
    'unknown-option {"name":"volts"}',
  );
});

test('any mixture of play, waiting and undo equals its log played afresh', () => {
  const step = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom('go', 'halt', 'note', 'note') },
    { weight: 3, arbitrary: fc.integer({ min: 1, max: 900 }) },
    { weight: 1, arbitrary: fc.record({ back: fc.nat(40) }) },
  );
  fc.assert(
    fc.property(fc.array(step, { minLength: 100, maxLength: 300 }), (steps) => {
      const match = new Match(dailyResults, { hertz: 60 }, 'seed');
      for (const each of steps) {
        if (typeof each === 'string') match.act(0, each);
        else if (typeof each === 'number') match.advanceTo(match.time + each);
        else match.undoTo(Math.max(0, match.log.length - each.back));
      }
      const fresh = new Match(dailyResults, { hertz: 60 }, 'seed');
      for (const [at, seat, action] of match.log) {
        fresh.advanceTo(at);
        fresh.act(seat, action);
      }
      fresh.advanceTo(match.time);
      expect(match.state).toEqual(fresh.state);
    }),
    { numRuns: 40 },
  );
});

test('checkpoints spare an undo most of the replaying', () => {
  let acts = 0;
  const counting = {
    ...dailyResults,
    act(...given) {
      acts++;
      return dailyResults.act(...given);
    },
  };
  const match = new Match(counting, { hertz: 1 }, 'seed');
  for (let move = 0; move < 3000; move++) match.act(0, 'note');
  match.undoTo(2999);
  acts = 0;
  match.undoTo(2998);
  expect(acts).toBeLessThan(130);
});
