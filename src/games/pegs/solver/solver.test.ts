import { describe, expect, test } from 'vitest';
import { range } from '../../../engine/grid.ts';
import { below, pick } from '../../../engine/random.ts';
import { seeded } from '../../../engine/seed.ts';
import { SILENT_SEARCH } from '../../../engine/testing/search.ts';
import {
  allJumps,
  cellsWith,
  countPegs,
  fullBoard,
  holeNamed,
  jumpsAlong,
  SHAPES,
  toggled,
} from '../board.ts';
import { readDiagrams } from '../diagram.ts';
import { actionOf, rules } from '../rules.ts';
import { Effort, runAtOnce } from './effort.ts';
import { Goal } from './goal.ts';
import { PagodaFinder } from './pagoda.ts';
import { solve } from './solve.ts';
import { Solver } from './solver.ts';

const drawn = (...rows) => readDiagrams(rows, { asDrawn: true }).next().value.board;

function withPegs(shape, pegs) {
  const holes = shape.holes.map((hole, cell) =>
    hole === 'none' ? hole : pegs.includes(cell) ? 'peg' : 'empty',
  );
  return { ...shape, holes };
}

function vacated(shape, name) {
  const board = fullBoard(shape);
  board.holes[holeNamed(board, name)] = 'empty';
  return board;
}

/** The pegs that are left once the rules have taken every jump. */
function expectLegal(board, jumps) {
  const state = { ...structuredClone(board), isStuck: false, events: [] };
  for (const jump of jumps) expect(rules.act(state, 0, actionOf(board, jump))).toBeUndefined();
  return cellsWith(state, 'peg');
}

/** By trying everything: the fewest pegs, and every hole in which a single one can end. */
function truthOf(start) {
  const holes = cellsWith(start, 'peg', 'empty');
  const jumps = start.holes.map((_, cell) => jumpsAlong(start, cell));
  const bits = start.holes.map((_, cell) => 2 ** holes.indexOf(cell));
  for (let level = new Map([[0, cellsWith(start, 'peg')]]); ;) {
    const next = new Map();
    for (const [key, pegs] of level) {
      for (const peg of pegs) {
        for (const { from, over, to } of jumps[peg]) {
          if (!pegs.includes(over) || pegs.includes(to)) continue;
          const after = key - bits[from] - bits[over] + bits[to];
          if (next.has(after)) continue;
          next.set(after, [to, ...pegs.filter((cell) => cell !== from && cell !== over)]);
        }
      }
    }
    if (next.size === 0) {
      const ends = [...level.values()];
      return { fewest: ends[0].length, finishes: ends[0].length > 1 ? [] : ends.flat() };
    }
    level = next;
  }
}

/** Positions from which a finish can be reached, made by taking jumps back from it. */
function playedBack(shape, finish, rng, most = Infinity) {
  const all = cellsWith(shape, 'peg').flatMap((cell) => jumpsAlong(shape, cell));
  const positions = [withPegs(shape, [finish])];
  while (positions.length < most) {
    const board = positions.at(-1);
    const isEmpty = (cell) => board.holes[cell] === 'empty';
    const jumps = all.filter(
      ({ from, over, to }) => isEmpty(from) && isEmpty(over) && !isEmpty(to),
    );
    if (jumps.length === 0) break;
    positions.push(toggled(board, [pick(rng, jumps)]));
  }
  return positions;
}

const BOARDS = {
  row: drawn('ooooooooo'),
  rectangle: drawn('ooooo', 'ooooo', 'ooooo', 'ooooo'),
  lopsided: drawn('oo  o', 'ooooo', ' ooo', ' oooo', ' o oo'),
  ...Object.fromEntries(SHAPES.map((shape) => [shape, fullBoard(shape)])),
};

describe.each(Object.entries(BOARDS))('on the %s board', (name, shape) => {
  const holes = cellsWith(shape, 'peg');

  test('verdicts and the fewest pegs agree with an exhaustive search', () => {
    const rng = seeded(name);
    const solver = new Solver(shape);
    const verdicts = new Set();
    for (const round of range(20)) {
      // A stray jump keeps the class of a position that can be won, so the proof must be a search.
      const near = playedBack(shape, pick(rng, holes), rng, 10).at(-1);
      const stray = round % 3 === 0 ? [] : jumpsAlong(shape, pick(rng, holes)).slice(0, 1);
      const board = toggled(near, stray);
      if (countPegs(board) === 0) continue;
      const { fewest, finishes } = truthOf(board);
      for (const finish of [undefined, pick(rng, holes), ...finishes]) {
        const found = runAtOnce(solver.judge(board, new Effort(1e7), finish));
        const ends = finishes.filter((cell) => cell === (finish ?? cell));
        expect(found.verdict).toBe(ends.length > 0 ? 'solved' : 'impossible');
        if (found.jumps)
          expect(ends.map((end) => [end])).toContainEqual(expectLegal(board, found.jumps));
        verdicts.add(found.verdict);
      }
      const longest = runAtOnce(solver.longestLine(board, new Effort(1e7), 1));
      expect(expectLegal(board, longest)).toHaveLength(fewest);
    }
    expect(verdicts.size).toBe(2);
  });

  test('no pagoda function rules out a position that can reach its goal', () => {
    const rng = seeded(name);
    const { layout, arms } = new Solver(shape);
    const finder = new PagodaFinder(layout, arms);
    let learnt = 0;
    for (const finish of range(3).map(() => pick(rng, holes))) {
      const goal = new Goal(layout, finder, finish, Infinity);
      for (const _ of range(12)) {
        const scattered = layout.positionOf(holes.filter(() => below(rng, 3) === 0));
        learnt += Number(goal.learnFrom(scattered, new Effort(0)));
      }
      const winnable = range(12)
        .flatMap(() => playedBack(shape, finish, rng).slice(goal.ending.length))
        .map((board) => layout.positionOf(cellsWith(board, 'peg')));
      expect(winnable.filter((position) => !goal.passes(position))).toEqual([]);
      expect(goal.learnFrom(winnable.at(-1), new Effort(0))).toBe(false);
    }
    expect(learnt).toBeGreaterThan(5);
  });
});

test.each([
  ['cross', 'e5', 'e5'],
  ['cross', 'e5', 'h5'],
  ['cross', 'e1', 'e7'],
  ['cross', 'e2', 'e2'],
  ['english', 'd4', 'd4'],
  ['english', 'd1', 'd1'],
  ['french', 'd3', 'd2'],
])('the %s board is solved from %s to %s', async (shape, vacancy, name) => {
  const board = vacated(shape, vacancy);
  const finish = holeNamed(board, name);
  const { verdict, jumps } = await solve(board, SILENT_SEARCH, { finish, limit: 1e7 });
  expect(verdict).toBe('solved');
  expect(expectLegal(board, jumps)).toEqual([finish]);
});

test.each([
  ['cross', 'e1', 'e1', 'pagoda', 1],
  ['cross', 'e5', 'e4', 'class', 1],
  ['french', 'd4', '', 'class', 2],
])('on the %s board, %s to “%s” is impossible by %s', async (shape, vacancy, name, proof, left) => {
  const board = vacated(shape, vacancy);
  const found = await solve(board, SILENT_SEARCH, { finish: holeNamed(board, name), limit: 1e7 });
  expect(found).toMatchObject({ verdict: 'impossible', proof });
  expect(expectLegal(board, found.jumps)).toHaveLength(left);
});

test('a search that is cut short claims nothing, and still gives a whole line', async () => {
  const board = vacated('cross', 'e1');
  const found = await solve(board, SILENT_SEARCH, { finish: holeNamed(board, 'e1'), limit: 100 });
  expect(found.verdict).toBe('unknown');
  expect(allJumps(withPegs(board, expectLegal(board, found.jumps)))).toEqual([]);
});

test('a search stops when it is cancelled', async () => {
  const searchContext = { ...SILENT_SEARCH, report: () => Promise.reject(new Error('cancelled')) };
  await expect(solve(vacated('cross', 'e5'), searchContext, { limit: 1e7 })).rejects.toThrow(
    'cancelled',
  );
});
