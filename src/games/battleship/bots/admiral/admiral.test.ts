import { describe, expect, test } from 'vitest';
import { summarise } from '../../../../arena/statistics.ts';
import { playRound, playRounds } from '../../../../arena/testing/bots.ts';
import { range } from '../../../../engine/grid.ts';
import { pick } from '../../../../engine/random.ts';
import { seeded } from '../../../../engine/seed.ts';
import { cellNamed, cellsMarked } from '../../chart.ts';
import { definition } from '../../index.ts';
import { faultOfBerth } from '../../layout.ts';
import { harbourOf } from '../../setup.ts';
import { berthsOf, cellsOf } from '../../ship.ts';
import { battleOf, fire, matchOf } from '../../testing/fixtures.ts';
import { heatOf } from '../heat.ts';
import { cluesOf } from './clues.ts';
import { fewLayouts, searchEndgame } from './endgame.ts';
import { admiral, chancesOf, hint } from './index.ts';
import { oddsOf } from './odds.ts';

const SMALL = { players: 1, width: 6, height: 6, fleet: '4,3,3' };
const RULES = ['silent', 'named', 'shown'].flatMap((sinking) =>
  [true, false].map((touching) => ({ sinking, touching })),
);

/** Every legal layout, as the cells of each ship. */
function allLayouts(setup) {
  const harbour = harbourOf(setup);
  let layouts = [[]];
  for (const length of harbour.fleet) {
    const berths = berthsOf(harbour, length).map((ship) => ({
      ...ship,
      cells: cellsOf(harbour, ship),
    }));
    layouts = layouts.flatMap((ships) =>
      berths.filter((ship) => !faultOfBerth(harbour, ship, ships)).map((ship) => [...ships, ship]),
    );
  }
  return layouts.map((ships) => ships.map(({ cells }) => cells));
}

const ALL_LAYOUTS = Object.fromEntries(
  [true, false].map((touching) => [touching, allLayouts({ ...SMALL, touching })]),
);

/** What the last of some shots is told. */
function answerOf({ sinking }, layout, shots) {
  const index = layout.findIndex((cells) => cells.includes(shots.at(-1)));
  if (index < 0) return 'miss';
  if (sinking === 'silent' || !layout[index].every((cell) => shots.includes(cell))) return 'hit';
  return `sunk ${index} ${sinking === 'shown' ? layout[index] : ''}`;
}

/** Each position of a few games of mixed skill, with all the layouts that would have answered alike. */
function* positionsOf(rules, games) {
  const all = ALL_LAYOUTS[rules.touching];
  for (const game of range(games)) {
    const match = matchOf({ ...SMALL, ...rules }, `small/${game}`);
    const { setup } = match;
    const rng = seeded(`shots/${game}`);
    const choose = admiral.join({ setup, seat: 0, rng });
    const truth = match.state.sides[1].ships.map((ship) => cellsOf(setup, ship));
    const shots = [];
    for (let layouts = all; !match.result;) {
      const view = match.view(0);
      const untried = cellsMarked(view.waters[1].marks, 'untried');
      yield { clues: cluesOf(view, 0, setup), setup, layouts, shots, untried };
      shots.push(shots.length % 3 === 0 ? pick(rng, untried) : choose(view));
      expect(match.act(0, shots.at(-1))).toBeUndefined();
      const answer = answerOf(setup, truth, shots);
      layouts = layouts.filter((layout) => answerOf(setup, layout, shots) === answer);
    }
  }
}

/** The fewest misses, summed over the layouts, by trying every shot in every position. */
function fewestMisses(setup, layouts, shots) {
  const cells = new Set(layouts.flat(2).filter((cell) => !shots.includes(cell)));
  if (new Set(layouts.map((layout) => String(layout.flat().sort((a, b) => a - b)))).size === 1)
    return 0;
  const missesAfter = (cell) => {
    const parts = {};
    for (const layout of layouts)
      (parts[answerOf(setup, layout, [...shots, cell])] ??= []).push(layout);
    return Object.values(parts).reduce(
      (sum, part) => sum + fewestMisses(setup, part, [...shots, cell]),
      parts.miss?.length ?? 0,
    );
  };
  return Math.min(...[...cells].map(missesAfter));
}

describe.each(RULES)('with sinking $sinking and touching $touching', (rules) => {
  test('the chances are those of counting every layout: exact with one ship unseen, near with more', () => {
    const errors = { exact: [], near: [] };
    for (const { clues, layouts, untried } of positionsOf(rules, 2)) {
      const { chances, accounts } = oddsOf(clues);
      const counts = range(36).map(() => 0);
      for (const layout of layouts)
        for (const cells of layout) for (const cell of cells) counts[cell]++;
      const isExact = accounts.every(({ left }) => left.reduce((sum, ships) => sum + ships) <= 1);
      const error = Math.max(
        ...untried.map((cell) => Math.abs(chances[cell] - counts[cell] / layouts.length)),
      );
      errors[isExact ? 'exact' : 'near'].push(error);
      expect(untried.filter((cell) => chances[cell] === 0 && counts[cell] > 0)).toEqual([]);
    }
    expect(Math.min(errors.exact.length, errors.near.length)).toBeGreaterThan(3);
    expect(Math.max(...errors.exact)).toBeLessThan(1e-9);
    expect(Math.max(...errors.near)).toBeLessThan(rules.touching ? 0.01 : 0.06);
  });

  test('the endgame search finds the fewest misses that any way of shooting has', () => {
    let searched = 0;
    for (const { clues, setup, layouts, shots, untried } of positionsOf(rules, 5)) {
      const few = fewLayouts(clues, oddsOf(clues));
      const open = few && untried.filter((cell) => layouts.flat(2).includes(cell));
      if (!few || few.length === 1 || open.length > 7) continue;
      searched++;
      const least = Math.min(...searchEndgame(clues, few).values());
      expect(least).toBeCloseTo(fewestMisses(setup, layouts, shots) / layouts.length, 9);
    }
    expect(searched).toBeGreaterThan(2);
  });
});

test.each([
  ['the usual fleet', { sinking: 'named' }, 30],
  ['no announcements', { sinking: 'silent' }, 20],
  ['a crowded board', { width: 6, height: 6, fleet: '4,4,3,3,2,2,1,1', sinking: 'silent' }, 10],
  ['ships that may not touch', { fleet: '4,3,3,2,2,2,1,1,1,1', touching: false }, 5],
  [
    'fifteen ships',
    { width: 15, height: 9, fleet: '6,4,4,3,3,3,2,2,2,2,2,2,2,2,2', sinking: 'silent' },
    1,
  ],
])('the Admiral needs fewer shots than the Logician for %s', async (_, changes, games) => {
  const setup = { ...definition.presets.standard, ...changes };
  const meanOf = async (bot) => {
    const trial = { definition, setup: { ...setup, players: 1 }, bots: [bot], seed: 'duel' };
    return summarise((await playRounds(trial, games)).map(({ score }) => score)).mean;
  };
  expect(await meanOf(admiral)).toBeLessThan(await meanOf('logician'));
});

test('the hunt for a lone destroyer keeps to one colour of the chessboard', async () => {
  const setup = { ...definition.presets.research, players: 1, fleet: '2' };
  const { events } = (
    await playRound({ definition, setup, bots: [admiral], seed: 'lone' })
  ).match.view(0);
  const hunt = events.slice(
    0,
    events.findIndex(({ kind }) => kind === 'hit'),
  );
  expect(hunt.length).toBeGreaterThan(10);
  expect(new Set(hunt.map(({ cell }) => (cell + Math.floor(cell / 10)) % 2)).size).toBe(1);
});

test.each(['silent', 'named'])(
  'its heat map makes no use of a fleet in sight, with sinking %s',
  (sinking) => {
    const match = battleOf({ sinking });
    fire(match, 'A7 J1 B7 J2 A9 J3 B9 J4');
    const heatWith = (viewer) =>
      heatOf('admiral', 0, match.view(viewer), match.view(viewer).waters[1], match.setup);
    expect(heatWith(1)).toEqual(heatWith(0));
    expect(heatWith(0)[cellNamed(match.setup, 'C7')]).toBeGreaterThan(0.5);
  },
);

test('a hint names a sure hit as one, and there is none while ships are placed', () => {
  const match = battleOf();
  const context = { setup: match.setup, seat: 0, rng: seeded('hint') };
  fire(match, 'A1 J1 A2 J2');
  const advice = hint(match.view(0), context);
  const scene = { view: match.view(0) };
  expect(definition.bots?.hints?.describe(advice, scene).values).toEqual({
    cell: 'B1',
    percent: 100,
  });
  expect(advice.heat[0]).toBe(0);
  expect(
    chancesOf(match.view(0), 0, match.setup).reduce((sum, chance) => sum + chance),
  ).toBeCloseTo(16);
  expect(hint(matchOf().view(0), context)).toBeUndefined();
});

test('a hint promises no hit on the strength of an estimate', () => {
  const match = matchOf({ ...SMALL, fleet: '6,6,6,5,5,4,1', sinking: 'silent' });
  const context = { setup: match.setup, seat: 0, rng: seeded('hint') };
  const overrated = [];
  while (!match.result) {
    const { cell, chance } = hint(match.view(0), context);
    if (chancesOf(match.view(0), 0, match.setup)[cell] > 1.001) overrated.push(chance);
    match.act(0, cell);
  }
  expect(new Set(overrated)).toEqual(new Set([0.99]));
});
