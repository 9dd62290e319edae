import { expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { layoutsOf, SureShot } from './bots/sure-shot.ts';
import { course, endGameOf } from './course.ts';
import { rules } from './rules.ts';
import { harbourOf } from './setup.ts';

test('par is what the worst of all the fleets that fit costs the solver', () => {
  for (const setup of course.levels) {
    const harbour = harbourOf(setup);
    const solver = new SureShot(harbour);
    const shots = layoutsOf(harbour).map((ships) => {
      const match = new Match(rules, setup, '');
      match.state.sides[1].ships = ships;
      while (!match.result) match.act(0, solver.plan(match.view(0).waters[1], harbour).cell);
      return match.log.length;
    });
    expect(Math.max(...shots)).toBe(setup.course.par);
  }
});

test('an end game deals any fleet that fits its chart, and shows none', () => {
  const setup = endGameOf('3', 'oooooo/o.x..o/oo.ooo/oooooo/oooooo/oooooo');
  const matches = range(30).map((seed) => new Match(rules, setup, `${seed}`));
  const starts = matches.map(({ state }) => state.sides[1].ships[0].x);
  expect([...new Set(starts)].sort()).toEqual([1, 2]);
  expect(new Set(matches.map((match) => JSON.stringify(match.view(0).waters[1]))).size).toBe(1);
  expect(matches[0].act(0, 0)).toMatchObject({ id: 'shot-already' });
});

test('a chart that no fleet fits, of the wrong size or for two is refused', () => {
  const setup = endGameOf('3', 'oooooo/o.x..o/oooooo/oooooo/oooooo/oooooo');
  expect(() => new Match(rules, { ...setup, fleet: '5' }, '')).toThrow('fleet-too-dense');
  expect(() => new Match(rules, { ...setup, width: 7 }, '')).toThrow('bad-value');
  expect(() => new Match(rules, { ...setup, players: 2 }, '')).toThrow('bad-value');
});
