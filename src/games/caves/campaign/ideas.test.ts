import { describe, expect, test } from 'vitest';
import { isCreature, symbolsOf } from '../elements.ts';
import { WAIT } from '../moves.ts';
import { parseMoves } from '../runs.ts';
import { Explorer } from '../testing/explorer.ts';
import { isSealed, partOf, search } from '../testing/search.ts';
import { CAMPAIGN } from './index.ts';

const mostPositions = 20_000;

function named(name) {
  return CAMPAIGN.find(({ cave }) => cave.name === name);
}

function positionsOf(cave, moves) {
  const explorer = new Explorer(cave);
  let position = explorer.start;
  return parseMoves(moves).map((move) => (position = explorer.after(position, move)));
}

test.each([
  ['First Light', 'dig', 20],
  ['Old Workings', 'stone-lands', 3],
  ['Barrows', 'stone-lands', 4],
  ['The Cellars', 'push', 10],
  ['Light Fingers', 'suck', 12],
  ['The Quarry', 'blast', 3],
  ['Stamp Mill', 'diamonds-born', 3],
  ['Ammonite', 'slip', 5],
  ['Hourglass', 'stone-lands', 30],
  ['Gatehouse', 'kick', 3],
  ['The Long Fuse', 'blast', 40],
  ['The Well', 'blast', 1],
  ['The Dam', 'diamond-lands', 30],
  ['The Viaduct', 'push', 60],
  ['Nine Gates', 'stone-lands', 36],
  ['The Crypt', 'diamonds-born', 2],
  ['Powder Ship', 'blast', 30],
  ['Bagatelle', 'blast', 2],
  ['The Cathedral', 'diamonds-born', 1],
  ['The Cathedral', 'slip', 3],
  ['The Cathedral', 'kick', 1],
])('the run of %s has "%s" in at least %i steps', (name, kind, least) => {
  const { cave, solution } = named(name);
  const steps = positionsOf(cave, solution).filter(({ heard }) => heard.includes(kind));
  expect(steps.length).toBeGreaterThanOrEqual(least);
});

describe('what bars the way', () => {
  test.each([
    ['First Light', '.'],
    ['Old Workings', 'r'],
    ['Barrows', 'r'],
    ['The Cellars', 'r'],
    ['Hourglass', 'r'],
  ])('in %s is "%s"', (name, symbol) => {
    expect(isSealed(named(name).cave, 'wW')).toBe(false);
    expect(isSealed(named(name).cave, `wW${symbol}`)).toBe(true);
  });

  test.each([
    'The Quarry',
    'Gatehouse',
    'The Long Fuse',
    'The Well',
    'The Dam',
    'The Viaduct',
    'The Crypt',
    'Powder Ship',
    'Bagatelle',
    'The Cathedral',
  ])('in %s is brick, which only a blast removes', (name) => {
    expect(isSealed(named(name).cave, 'wW')).toBe(true);
  });

  test('in Stamp Mill and The Crypt yields only to a crushed monster', () => {
    expect(named('Stamp Mill').cave.cells).not.toContain('d');
    expect(named('The Crypt').cave.cells).not.toContain('N');
  });

  test('in Clockwork is a patrol past every diamond on the wheels', () => {
    const { cave } = named('Clockwork');
    const passed = new Set();
    for (const { cells } of positionsOf(cave, `${WAIT}200`)) {
      cells.forEach((element, cell) => {
        if (!isCreature(element)) return;
        for (const way of [-cave.width, -1, 1, cave.width]) passed.add(cell + way);
      });
    }
    const unguarded = cave.cells.split('').map((symbol, cell) => (passed.has(cell) ? '' : symbol));
    expect(unguarded.filter((symbol) => symbol === 'd').length).toBeLessThan(cave.quota / 2);
  });
});

describe('a choke point, searched to the end,', () => {
  function cut(name, [left, top, right, bottom], from, to, quota = 0) {
    const corners = [
      [left, top],
      [right, bottom],
    ];
    return partOf(named(name).cave, { corners, from, to, quota });
  }

  test.each([
    ['The Cellars', ['push', 'kick'], [21, 12, 31, 15], [22, 14], [30, 14], 0],
    ['Light Fingers', ['suck'], [3, 8, 8, 12], [4, 9], [4, 8], 1],
    ['Light Fingers', ['suck'], [10, 8, 15, 12], [11, 9], [11, 8], 1],
    ['Light Fingers', ['suck'], [5, 14, 10, 18], [6, 15], [6, 14], 1],
    ['Ammonite', ['slip'], [14, 9, 28, 13], [15, 11], [27, 13], 0],
    ['Gatehouse', ['kick'], [4, 2, 10, 9], [5, 3], [5, 2], 1],
    ['Gatehouse', ['kick'], [16, 2, 28, 17], [17, 4], [22, 17], 0],
    ['The Cathedral', ['slip'], [9, 10, 44, 13], [10, 12], [43, 12], 0],
    ['The Cathedral', ['kick'], [47, 12, 56, 26], [48, 12], [50, 26], 0],
  ])('in %s cannot be passed without %j', (name, never, box, from, to, quota) => {
    const part = cut(name, box, from, to, quota);
    expect(search(part, { mostPositions })).toBeInstanceOf(Array);
    expect(search(part, { mostPositions, never })).toBe('none');
  });

  test('in Barrows stays shut if the brick is steel, off which nothing rolls', () => {
    const door = cut('Barrows', [20, 13, 24, 15], [24, 13], [20, 14]);
    expect(search(door, { mostPositions })).toBeInstanceOf(Array);
    expect(search({ ...door, cells: door.cells.replaceAll('w', 'W') }, { mostPositions })).toBe(
      'none',
    );
  });

  test('in Nine Gates gives up its diamonds only to one who crosses', () => {
    const gate = (to) => cut('Nine Gates', [5, 10, 17, 13], [6, 12], to, 1);
    expect(search(gate([17, 12]), { mostPositions })).toBeInstanceOf(Array);
    expect(search(gate([5, 12]), { mostPositions })).toBe('none');
  });
});

test.each([
  ['The Well', 'u r8 l4'],
  ['The Dam', 'r8 l4'],
  ['The Dam', 'r4 u r5 d13 u13 l5 d r4 l4'],
  ['The Viaduct', 'r12 l4'],
  ['Powder Ship', 'r4 u2 r6 d l3 r4'],
  ['Bagatelle', 'r5 l4'],
])('%s stays sealed after the hasty shot %s', (name, moves) => {
  const { cave } = named(name);
  const positions = positionsOf(cave, `${moves} .50`);
  expect(positions.some(({ heard }) => heard.includes('blast'))).toBe(true);
  expect(positions.at(-1).fate).toBeUndefined();
  expect(isSealed({ ...cave, cells: symbolsOf(positions.at(-1).cells) }, 'wW')).toBe(true);
});
