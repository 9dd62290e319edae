import { beforeAll, describe, expect, test } from 'vitest';
import { playRound } from '../../../arena/testing/bots.ts';
import { range } from '../../../engine/grid.ts';
import { Match } from '../../../engine/match.ts';
import { pick } from '../../../engine/random.ts';
import { replayOf, restore } from '../../../engine/replay.ts';
import { seeded } from '../../../engine/seed.ts';
import { SILENT_SEARCH } from '../../../engine/testing/search.ts';
import { isSolved, ordered, randomBoard } from '../board.ts';
import { botModule } from '../bots.ts';
import { definition } from '../index.ts';
import { rules } from '../rules.ts';
import { after } from './corner.ts';
import { Solver } from './index.ts';
import { Search } from './search.ts';
import { neighboursIn } from './square.ts';
import { solveInStages } from './steady.ts';
import { TableSet } from './tables.ts';

const { classic, quick } = definition.presets;
const solver = new Solver();

// The tables are built once, and the bot's own solver finds them in the cache.
beforeAll(async () => {
  const files = new Map();
  const cache = {
    read: async (name) => files.get(name),
    write: async (name, bytes) => void files.set(name, bytes),
  };
  await solver.prepare({ ...SILENT_SEARCH, cache });
  await botModule.prepare(quick, { ...SILENT_SEARCH, cache });
}, 60_000);

function boardsOf(size, count) {
  const rng = seeded(`boards of ${size}`);
  return range(count).map(() => randomBoard(size, rng));
}

function expectSolves(tiles, cells) {
  const match = new Match(rules, { ...quick, tiles: [...tiles] }, '');
  expect(cells.flatMap((cell) => match.act(0, cell) ?? [])).toEqual([]);
  expect(match.result).toMatchObject({ ending: 'solved', scores: [cells.length] });
}

/** Every board within some moves of the goal, by its distance, as a character for each tile. */
function exhaust(size, most) {
  const neighbours = neighboursIn(size);
  const levels = [[String.fromCharCode(...ordered(size))]];
  const seen = new Set(levels[0]);
  const swapped = (board, a, b) =>
    board.slice(0, a) + board[b] + board.slice(a + 1, b) + board[a] + board.slice(b + 1);
  while (levels.length <= most) {
    const level = [];
    for (const board of levels.at(-1)) {
      const blank = board.indexOf('\0');
      for (const cell of neighbours[blank]) {
        const next = swapped(board, Math.min(blank, cell), Math.max(blank, cell));
        if (seen.size < seen.add(next).size) level.push(next);
      }
    }
    levels.push(level);
  }
  return levels;
}

describe('a shortest way', () => {
  test.each([
    [3, 31],
    [4, 12],
  ])('on size %i is that of exhaustive search, at each distance to %i', async (size, most) => {
    const rng = seeded('sample');
    for (const [distance, level] of [...exhaust(size, most).entries()].slice(1)) {
      for (const board of new Set(range(25).map(() => pick(rng, level)))) {
        const tiles = [...Buffer.from(board)];
        const { cells, isShortest } = await solver.solve(tiles, SILENT_SEARCH);
        expect([cells.length, isShortest]).toEqual([distance, true]);
        expectSolves(tiles, cells);
      }
    }
  });

  test('is as long by other tables, in a search that is broken off again and again', async () => {
    const groups = [[1, 2, 3, 4, 8], [5, 6, 9, 10, 13], [7, 11, 12, 14], [15]];
    const others = new TableSet({ size: 4, groups, steps: 2 }).force();
    const [rng, neighbours] = [seeded('walks'), neighboursIn(4)];
    const step = (tiles) => after(tiles, [pick(rng, neighbours[tiles.indexOf(0)])]);
    for (const tiles of range(20).map(() => range(150).reduce(step, ordered(4)))) {
      const search = new Search(others, tiles);
      while (!search.solution) search.advance(77);
      const { cells } = await solver.solve(tiles, SILENT_SEARCH);
      expect(search.solution).toHaveLength(cells.length);
      expectSolves(tiles, search.solution);
      expectSolves(tiles, cells);
    }
  });

  test('is empty for a board in order', async () => {
    for (const size of [3, 4, 6])
      expect(await solver.solve(ordered(size), SILENT_SEARCH)).toMatchObject({
        cells: [],
        isShortest: true,
      });
  });

  test('is sought with reports, and no further once one throws', async () => {
    const reports = [];
    const report = async (progress) => {
      if (reports.push(progress) === 2) throw new Error('cancelled');
    };
    const transposed = [1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 4, 8, 12, 0];
    await expect(solver.solve(transposed, { ...SILENT_SEARCH, report })).rejects.toThrow(
      'cancelled',
    );
    expect(reports).toMatchObject([{ id: 'searching-length' }, { id: 'searching-length' }]);
  });
});

describe('stages', () => {
  test.each([4, 5, 6])('finish boards of size %i', (size) => {
    for (const tiles of boardsOf(size, 10)) expectSolves(tiles, solveInStages(tiles));
  });

  test.each([5, 6])('open a solution of size %i, which claims no more', async (size) => {
    const [tiles] = boardsOf(size, 1);
    const { cells, isShortest } = await solver.solve(tiles, SILENT_SEARCH);
    expectSolves(tiles, cells);
    expect(isShortest).toBe(false);
  });
});

describe('advice, followed a move at a time', () => {
  async function follow(start, solverAt) {
    const ways = [];
    for (let tiles = start; !isSolved(tiles) && ways.length < 1000;) {
      ways.push(await solverAt(ways.length).advise(tiles, SILENT_SEARCH));
      tiles = after(tiles, [ways.at(-1).cells[0]]);
    }
    expectSolves(
      start,
      ways.map(({ cells }) => cells[0]),
    );
    return ways;
  }

  test.each([3, 4, 5, 6])('finishes size %i with no tables and no memory', async (size) => {
    for (const tiles of boardsOf(size, 2)) {
      const ways = await follow(tiles, () => new Solver());
      expect(ways.filter(({ isShortest }) => isShortest !== (size === 3))).toEqual([]);
    }
  });

  test.each([1, 9, 30])('turns to the shortest way when tables come at move %i', async (turn) => {
    const ways = await follow(boardsOf(4, 1)[0], (made) => (made < turn ? new Solver() : solver));
    expect(ways.map(({ isShortest }) => isShortest)).toEqual(ways.map((_, made) => made >= turn));
    expect(ways[turn].cells).toHaveLength(ways.length - turn);
  });
});

describe('the bot', () => {
  const played = (setup) =>
    playRound({ definition, setup, bots: [botModule.bots.solver], seed: 'bot' });

  test('finishes a large board', async () => {
    expect((await played({ ...quick, size: 5 })).match.result.ending).toBe('solved');
  });

  test('lets the classic board scramble, and then leaves a review nothing to better', async () => {
    const { match } = await played(classic);
    expect(match.state.walk).toBeGreaterThanOrEqual(100);
    const replay = replayOf(match, { preset: 'classic', players: ['solver'] });
    const { findings, better } = await botModule.review(replay, 0, SILENT_SEARCH);
    expect([findings[0].id, better]).toEqual(['review-shortest', undefined]);
  });
});

test.each(['quick', 'classic'])('a review of %s plays the same deal better', async (preset) => {
  const match = new Match(rules, definition.presets[preset], 'review');
  match.advanceTo(20_000);
  match.act(0, 'stop');
  const dealt = [...match.state.tiles];
  for (const cell of solveInStages(dealt)) match.act(0, cell);
  const replay = replayOf(match, { preset, players: ['person'] });
  const { findings, better } = await botModule.review(replay, 0, SILENT_SEARCH);
  const shortest = (await solver.solve(dealt, SILENT_SEARCH)).cells.length;
  expect(findings).toEqual([
    { id: 'review-longer', values: { moves: match.state.moves, shortest } },
  ]);
  expect(restore(rules, better.replay).result.scores).toEqual([shortest]);
});
