import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { ticksPerRow } from './gravity.ts';
import { definition } from './index.ts';
import { cellsOf } from './shapes.ts';
import { arrange, passTicks, perform, pictureOf } from './testing/drills.ts';

const { rules, presets } = definition;
const SINK = { sink: 40 };
const rowsOf = (count, row) => range(count).map(() => row);

function begin(preset, changes = {}, seed = 'seed') {
  const match = new Match(rules, { ...presets[preset], ...changes }, seed);
  perform(match, ['start']);
  return { match, well: match.view(0).wells[0] };
}

/** The first pieces of a game, each locked into an emptied well. */
function dealt(preset, seed, count) {
  const { match, well } = begin(preset, {}, seed);
  return range(count).map(() => {
    const { piece } = well;
    Object.assign(well.stack, { top: 0 }).rows.fill(0);
    const research = [{ column: 0, turn: 0 }];
    perform(match, { modern: ['drop'], classic: [SINK, 'down'], research }[preset]);
    return piece;
  });
}

describe('modern', () => {
  test('each run of seven holds every shape', () => {
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const shapes = dealt('modern', seed, 35).map(({ shape }) => shape);
        for (const bag of range(5))
          expect(new Set(shapes.slice(7 * bag, 7 * bag + 7)).size).toBe(7);
      }),
    );
  });

  test('the clock waits for the first move, and the five previews come in their order', () => {
    const match = new Match(rules, presets.modern, 'seed');
    const [well] = match.view(0).wells;
    const next = well.next.map(({ shape }) => shape);
    expect(match.nextTickAt).toBe(Infinity);
    expect(range(5).map(() => (perform(match, ['drop']), well.piece.shape))).toEqual(next);
    expect(match.nextTickAt).toBeCloseTo(16.67, 1);
  });

  test('the hold works once for each piece, and gives it back unturned at the top', () => {
    const { match, well } = begin('modern');
    const [first, second] = [well.piece, well.next[0]];
    perform(match, ['cw', 'down', 'hold']);
    expect(well.piece.shape).toBe(second.shape);
    expect(match.act(0, 'hold')).toEqual({ id: 'held-already' });
    perform(match, ['drop', 'hold']);
    expect(well.piece).toEqual(first);
  });

  test('a piece falls a row a second at first, and lands within a tick at level 20', () => {
    const slow = begin('modern');
    const { y } = slow.well.piece;
    slow.match.advanceTo(3010);
    expect(slow.well.piece.y).toBe(y - 3);
    const fast = begin('modern', { firstLevel: 20 });
    passTicks(fast.match, 1);
    expect(cellsOf(fast.well.piece)[0].y).toBe(0);
  });
});

describe('the lock delay', () => {
  function ticksUntilLock(match, well) {
    const { pieces, ticks } = well;
    while (well.pieces === pieces) passTicks(match, 1);
    return well.ticks - ticks;
  }

  function wiggle(match, times) {
    for (const step of range(times)) {
      passTicks(match, 20);
      perform(match, [step % 2 ? 'right' : 'left']);
    }
  }

  test.each([
    [0, 30],
    [15, 30],
    [16, 10],
  ])('after %i moves on the ground, %i ticks are left', (moves, left) => {
    const { match, well } = begin('modern');
    perform(match, [SINK]);
    wiggle(match, moves);
    expect([well.pieces, ticksUntilLock(match, well)]).toEqual([0, left]);
  });

  test('a turn renews it, and a move that is refused does not', () => {
    const { match, well } = begin('modern');
    arrange(match, [], 'O');
    perform(match, [{ slide: -9 }, SINK]);
    passTicks(match, 20);
    perform(match, ['cw']);
    passTicks(match, 20);
    expect(match.act(0, 'left')).toEqual({ id: 'no-room' });
    expect(ticksUntilLock(match, well)).toBe(10);
  });

  test('a lower row brings all the resets back', () => {
    const { match, well } = begin('modern');
    arrange(match, ['######....'], 'O');
    perform(match, [SINK]);
    wiggle(match, 15);
    perform(match, [{ slide: 9 }, 'down']);
    wiggle(match, 15);
    expect([well.pieces, ticksUntilLock(match, well)]).toEqual([0, 30]);
  });

  test('turning for ever does not keep a piece alive', () => {
    const { match, well } = begin('modern');
    arrange(match, [], 'I');
    perform(match, [SINK]);
    while (well.pieces === 0 && well.ticks < 1000) {
      match.act(0, 'cw');
      passTicks(match, 5);
    }
    expect(well.ticks).toBeLessThan(300);
  });
});

describe('the end', () => {
  test('a new piece that has no room', () => {
    const { match } = begin('modern');
    arrange(match, rowsOf(19, '...####...'), 'O');
    perform(match, ['drop']);
    expect(match.result).toMatchObject({ ending: 'blocked', winners: [] });
  });

  test('a held piece that has no room', () => {
    const { match, well } = begin('modern');
    perform(match, ['hold', 'drop']);
    arrange(match, rowsOf(21, '...#......'), 'O');
    well.held = { shape: 'I', turn: 0, colour: 1 };
    perform(match, ['hold']);
    expect(match.result.ending).toBe('blocked');
  });

  test.each([
    [19, undefined],
    [20, 'locked-out'],
  ])('a piece that locks on a tower of %i: %s', (height, ending) => {
    const { match } = begin('modern');
    arrange(match, rowsOf(height, '#####.....'), 'O');
    perform(match, [{ slide: -9 }]);
    perform(match, ['drop']);
    expect(match.result?.ending).toBe(ending);
  });

  test('a sprint ends with its fortieth row, and only then sets a time', () => {
    const { match, well } = begin('sprint');
    for (const row of range(40)) {
      expect([well.lines, match.result]).toEqual([row, undefined]);
      match.advanceTo(match.time + 100);
      arrange(match, ['###....###'], 'I');
      perform(match, ['drop']);
    }
    const scene = { setup: match.setup, view: match.view(0), elapsedMs: match.time };
    expect(match.result).toMatchObject({ ending: 'goal', winners: [0] });
    expect(definition.display.figures(scene).map(({ value }) => value)).toEqual([
      4000,
      40,
      expect.closeTo(10),
    ]);
    expect(definition.records.measures(scene, match.result)).toMatchObject([{ value: 4000 }]);
    expect(definition.records.measures(scene, { ending: 'blocked' })).toEqual([]);
  });

  test('ultra ends after two minutes', () => {
    const { match } = begin('ultra', { height: 40 });
    match.advanceTo(119_990);
    expect(match.result).toBeUndefined();
    match.advanceTo(120_010);
    expect(match.result.ending).toBe('time');
  });

  test('two wells that fill in the same tick are a draw', () => {
    const { match } = begin('versus');
    expect(match.act(1, 'left')).toEqual({ id: 'no-piece' });
    match.advanceTo(600_000);
    expect(match.result).toMatchObject({ ending: 'blocked', winners: [] });
  });
});

describe('classic', () => {
  test('the well waits empty, and has no hold, hard drop or other turns', () => {
    const match = new Match(rules, presets.classic, 'seed');
    expect(match.view(0).wells[0].piece).toBeUndefined();
    expect(match.act(0, 'left')).toEqual({ id: 'no-piece' });
    perform(match, ['start']);
    for (const action of ['hold', 'drop', 'ccw', 'flip', 'start', { column: 0, turn: 0 }]) {
      expect(match.act(0, action)).toBeDefined();
    }
  });

  test('pieces come at the top in the middle, in any shape, rotation and colour', () => {
    const pieces = dealt('classic', 'seed', 3000);
    expect(new Set(pieces.map(({ shape, turn, colour }) => shape + turn + colour)).size).toBe(196);
    expect(
      pieces.some(
        ({ shape }, n) => n > 1 && shape + shape === pieces[n - 1].shape + pieces[n - 2].shape,
      ),
    ).toBe(true);
    expect(new Set(pieces.map((piece) => cellsOf(piece)[3].y))).toEqual(new Set([27]));
    expect(new Set(pieces.flatMap(cellsOf).map(({ x }) => x))).toEqual(new Set([3, 4, 5, 6]));
  });

  test('the frames for each row, level by level', () => {
    expect(
      range(31)
        .map((level) => ticksPerRow(presets.classic, level + 1))
        .join(' '),
    ).toBe('48 43 38 33 28 23 18 13 8 6 5 5 5 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2 1 1');
  });

  test('a piece locks at the first fall that it cannot make', () => {
    const { match, well } = begin('classic');
    arrange(match, [], 'O');
    passTicks(match, 27 * 48 - 1);
    expect([well.pieces, cellsOf(well.piece)[0].y]).toEqual([0, 0]);
    passTicks(match, 1);
    expect(well.pieces).toBe(1);
  });

  test.each([
    [1, 40],
    [2, 100],
    [3, 300],
    [4, 1200],
  ])('%i rows blink, go, and score %i at any level', (rows, points) => {
    const { match, well } = begin('classic');
    Object.assign(well, { lines: 20 - rows, level: 2 });
    arrange(match, rowsOf(rows, '#########.'), 'I');
    perform(match, ['cw', { slide: 9 }, SINK, 'down']);
    passTicks(match, 29);
    expect(well).toMatchObject({ full: range(rows), piece: undefined, score: points, level: 2 });
    passTicks(match, 1);
    expect(pictureOf(well.stack)).toEqual(rowsOf(4 - rows, '.........#'));
    expect(well).toMatchObject({ full: [], lines: 20, level: 3 });
  });

  test('it ends when a new piece does not fit', () => {
    const { match, well } = begin('classic');
    match.advanceTo(600_000);
    expect(match.result.ending).toBe('blocked');
    expect(well.stack.top).toBeGreaterThan(24);
  });
});

describe('research', () => {
  test('pieces are uniformly random, with no preview and no clock', () => {
    const shapes = dealt('research', 'seed', 7000).map(({ shape }) => shape);
    const repeats = shapes.filter((shape, index) => shape === shapes[index - 1]).length;
    expect(Math.abs(repeats - 1000)).toBeLessThan(100);
    const { match, well } = begin('research');
    expect([well.next, match.nextTickAt]).toEqual([[], Infinity]);
    expect(match.act(0, 'drop')).toEqual({ id: 'not-in-these-rules' });
    expect(match.act(0, { column: 9, turn: 0 })).toEqual({ id: 'no-room' });
  });

  test.each([
    ['.#########', undefined],
    ['.########.', 'overflow'],
  ])('the height counts after clearing: %s', (row, ending) => {
    const { match } = begin('research', { height: 4 });
    arrange(match, [row, '#.........'], 'I');
    perform(match, [{ column: 0, turn: 1 }]);
    expect(match.result?.ending).toBe(ending);
  });
});
