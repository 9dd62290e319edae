import { describe, expect, test } from 'vitest';
import { loadContest, seated } from '../arena/contest.ts';
import { playRound } from '../arena/testing/bots.ts';
import { presetOf } from '../engine/definition.ts';
import { range } from '../engine/grid.ts';
import { Match } from '../engine/match.ts';
import { checked } from '../engine/schema.ts';
import { loadMessages } from '../i18n/messages.ts';
import { GAME_IDS } from './catalogue.ts';
import { loadBots } from './load-bots.ts';

const LARGEST_SKETCH = { race: 400, table: 2000 };
const CAP = 150;

const contests = await Promise.all(GAME_IDS.map((game) => loadContest({ game, seed: 'room' })));
const games = Object.fromEntries(contests.map((each) => [each.definition.rules.id, each]));

/** Lets the room's computer play every seat, and then shows the match after each of its actions. */
async function* moments({ definition, room }, setup, seed, cap = CAP) {
  const { bots } = await loadBots(definition.rules.id);
  const seats = range(definition.rules.seats(setup)).map(() => bots[room.computer]);
  const { match: played } = await playRound({ definition, setup, bots: seats, seed, cap });
  const match = new Match(definition.rules, setup, played.seed);
  yield match;
  for (const [time, seat, action] of played.log) {
    match.advanceTo(time);
    match.act(seat, action);
    yield match;
  }
  match.advanceTo(played.time);
  yield match;
}

function raceSetup({ definition, room }, preset, changes = {}) {
  const setup = { ...presetOf(definition, preset), ...changes };
  return checked(definition.rules.setup, room.race.solo?.(setup) ?? setup);
}

function expectSmallAndPlain(sketch, most) {
  const text = JSON.stringify(sketch);
  expect(JSON.parse(text)).toEqual(sketch);
  expect(text.length).toBeLessThan(most);
}

describe.each(Object.entries(games).filter(([, { room }]) => room))('%s', (id, contest) => {
  const { definition, room } = contest;
  const { race, table } = room;

  test.each(race.presets)('the computer races %s alone', async (preset) => {
    const setup = raceSetup(contest, preset);
    expect(definition.rules.seats(setup)).toBe(1);
    expect(race.solo?.(setup) ?? setup).toEqual(setup);
    expect((await loadMessages(id)).find(`unit-${race.scale(setup).unit}`)).toBeDefined();

    const sketches = new Set();
    for await (const match of moments(contest, setup, 'race')) {
      const now = { view: match.view(0), seat: 0, setup };
      const progress = race.progress?.(now);
      expect(Number.isFinite(race.score(now, match.time))).toBe(true);
      expect(progress === undefined || (progress >= 0 && progress <= 1)).toBe(true);
      if (progress !== undefined && match.result)
        expect(progress === 1).toBe(match.result.winners.length > 0);
      const sketch = room.sketch(match.view('spectator'), setup, true);
      expectSmallAndPlain(sketch, LARGEST_SKETCH.race);
      sketches.add(JSON.stringify(sketch));
    }
    expect(sketches.size).toBeGreaterThan(1);
  });

  test.each(table?.presets ?? [])('computers fill a table of %s', async (preset) => {
    const terms = { ...contest, setup: presetOf(definition, preset) };
    for (let seats = 2; seats < table.mostSeats; seats++) seated(terms, seats);
    const { setup } = seated(terms, table.mostSeats);
    for await (const match of moments(contest, setup, 'table', 40)) {
      const view = match.view('spectator');
      expectSmallAndPlain(room.sketch(view, setup, false), LARGEST_SKETCH.table);
      const merits = range(match.seats).map((seat) => room.merit(view, seat));
      expect(merits.every(Number.isFinite)).toBe(true);
      for (const seat of match.result?.winners ?? [])
        expect(merits[seat]).toBe(Math.max(...merits));
    }
  });

  test('a server can start its clock, if it has one', () => {
    expect(!definition.realTime || definition.online?.opening !== undefined).toBe(true);
  });
});

test.each([
  ['pairs', 'traditional'],
  ['battleship', 'classic'],
  ['battleship', 'standard'],
])('a sketch of a race of %s (%s) tells nothing of the deal', async (id, preset) => {
  const contest = games[id];
  const setup = raceSetup(contest, preset);
  const sketches = new Map();
  for (const seed of ['one', 'two', 'three']) {
    for await (const match of moments(contest, setup, seed)) {
      const view = match.view('spectator');
      // Which ships are sunk is progress too, and says nothing of where they lay.
      const progress = [
        contest.room.race.progress({ view, seat: 0, setup }),
        view.waters?.[1].sunk.toSorted(),
      ].join();
      const sketch = contest.room.sketch(view, setup, true);
      expect(sketch).toEqual(sketches.get(progress) ?? sketch);
      sketches.set(progress, sketch);
    }
  }
  expect(sketches.size).toBeGreaterThan(10);
});

test.each([
  ['fifteen', 'no-race-walk'],
  ['pairs', 'no-race-classic'],
])('classic %s cannot be raced, and the host is told why', async (id, reason) => {
  expect(() => raceSetup(games[id], 'classic')).toThrow(expect.objectContaining({ id: reason }));
  expect((await loadMessages(id)).find(reason)).toBeDefined();
});

test('a typed board of Fifteen can be raced under either preset', () => {
  const tiles = [1, 2, 3, 4, 5, 6, 0, 7, 8];
  expect(raceSetup(games.fifteen, 'classic', { tiles }).tiles).toEqual(tiles);
});
