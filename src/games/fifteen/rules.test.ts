import { describe, expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { seeded } from '../../engine/seed.ts';
import { isSolvable, isSolved, ordered, parseBoard, randomBoard } from './board.ts';
import { controls } from './controls.ts';
import { definition } from './index.ts';
import { rules } from './rules.ts';
import { solveInStages } from './solver/steady.ts';

const { classic, quick } = definition.presets;
const typed = (text) => new Match(rules, { ...quick, tiles: parseBoard(text) }, '');

/** The textbook test, by inversions and the blank's row; the rules use another. */
function passesInversionTest(tiles, size) {
  const numbers = tiles.filter(Boolean);
  let inversions = 0;
  for (const [at, tile] of numbers.entries()) {
    for (let later = at + 1; later < numbers.length; later++)
      if (numbers[later] < tile) inversions++;
  }
  const rowsUp = size - 1 - Math.floor(tiles.indexOf(0) / size);
  return (inversions + (size % 2 === 0 ? rowsUp : 0)) % 2 === 0;
}

describe('a quick board', () => {
  test.each([3, 4, 5, 6])('of size %i can be solved and is not yet, for 10,000 seeds', (size) => {
    const bad = range(10_000).filter((seed) => {
      const { tiles } = new Match(rules, { ...quick, size }, `${seed}`).state;
      return !passesInversionTest(tiles, size) || tiles.join() === ordered(size).join();
    });
    expect(bad).toEqual([]);
  });

  test.each([3, 4])('of size %i is finished by a search', (size) => {
    for (const seed of ['a', 'b', 'c']) {
      const match = new Match(rules, { ...quick, size }, seed);
      for (const cell of solveInStages(match.state.tiles)) match.act(0, cell);
      expect(match.result.ending).toBe('solved');
    }
  });

  test('has its blank, and any tile, in each cell equally often', () => {
    const rng = seeded('uniform');
    const boards = range(9000).map(() => randomBoard(3, rng));
    for (const tile of [0, 1, 8]) {
      for (const cell of range(9)) {
        expect(Math.abs(boards.filter((tiles) => tiles[cell] === tile).length - 1000)).toBeLessThan(
          120,
        );
      }
    }
  });
});

describe('the classic scramble', () => {
  test('shows the ordered board, then takes 20 steps a second until it is stopped', () => {
    const match = new Match(rules, classic, 'walk');
    match.advanceTo(999);
    expect(match.state.tiles).toEqual(ordered(4));
    expect(match.act(0, 14)).toEqual({ id: 'still-scrambling' });
    match.advanceTo(5999);
    match.act(0, 'stop');
    match.advanceTo(60_000);
    expect([match.state.walk, match.state.moves]).toEqual([100, 0]);
    expect(isSolvable(match.state.tiles)).toBe(true);
    expect(match.act(0, 'stop')).toEqual({ id: 'not-scrambling' });
  });

  test('never hands over a solved board', () => {
    for (const seed of range(200)) {
      const match = new Match(rules, classic, `${seed}`);
      match.advanceTo(950 + (seed % 5) * 50);
      match.act(0, 'stop');
      expect(isSolved(match.state.tiles)).toBe(false);
    }
  });

  test('sets a record only after 100 steps', () => {
    const measured = (walk) =>
      definition.records.measures({ setup: classic, view: { walk, moves: 9 }, elapsedMs: 1 });
    expect(measured(99)).toEqual([]);
    expect(measured(100).map(({ name }) => name)).toEqual(['moves', 'time']);
  });
});

describe('sliding', () => {
  test('a whole row slides, and each tile counts', () => {
    const match = typed('1 2 3 4 5 6 0 7 8');
    expect(match.act(0, 1)).toEqual({ id: 'not-in-line' });
    expect(match.act(0, 6)).toEqual({ id: 'not-in-line' });
    expect(match.act(0, 9)).toEqual({ id: 'not-in-line' });
    match.act(0, 8);
    expect(match.result).toEqual({ ending: 'solved', winners: [0], scores: [2] });
  });

  const slid = (input, arrows = 'blank') =>
    controls.handle(null, input, { view: typed('0 1 2 4 5 3 7 8 6').view(0), prefs: { arrows } })
      .action;

  test('an arrow moves the blank, or with the setting a tile', () => {
    expect(slid({ kind: 'press', button: 'right' })).toBe(1);
    expect(slid({ kind: 'press', button: 'left' })).toBeUndefined();
    expect(slid({ kind: 'press', button: 'up' }, 'tile')).toBe(3);
  });

  test('a swipe from a tile pushes its row, and from elsewhere one tile', () => {
    expect(slid({ kind: 'swipe', direction: 'left', from: { x: 2.5, y: 0.5 } })).toBe(2);
    expect(slid({ kind: 'swipe', direction: 'left', from: { x: 2.5, y: 7 } })).toBe(1);
  });
});

describe('a typed board', () => {
  test.each([
    '1 2 3\r\n4 5 6\r\n7 0 8\r\n',
    '1,2,3,4,5,6,7,_,8',
    '1;2;3 / 4;5;6 / 7;9;8',
    '[1\t2\t3] [4 5 6] [7 x 8]',
  ])('reads alike as %j', (text) => expect(parseBoard(text)).toEqual([1, 2, 3, 4, 5, 6, 7, 0, 8]));

  test.each([
    ['1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0', 'board-unsolvable'],
    ['1 2 3 4 5 6 7 8', 'board-not-square {"count":8}'],
    ['1 2 3 4 5 5 7 8 0', 'board-repeats {"tile":5,"missing":6}'],
    ['1 2 3 4 5 6 7 18 0', 'board-stray {"tile":18,"highest":8}'],
    ['1 2 three', 'board-not-a-number {"word":"three"}'],
    ['1 2 3 4 5 6 7 8 0', 'board-solved'],
  ])('%s is refused with its cause', (text, problem) => {
    expect(() => typed(text)).toThrow(problem);
  });
});
