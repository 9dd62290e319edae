import { describe, expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { Match } from '../../engine/match.ts';
import { calloutOf } from './callout.ts';
import { definition } from './index.ts';
import { garbageFor, pointsFor } from './scoring.ts';
import { arrange, passTicks, perform, pictureOf } from './testing/drills.ts';

const SINK = { sink: 30 };
const TWIST = ['cw', { slide: -2 }, SINK, 'cw'];
const DOWN_THE_SIDE = ['cw', { slide: 9 }, SINK];
/** A last row with two gaps stays, so that the clear is not a perfect one. */
const shaft = (rows) => [...range(rows).map(() => '#########.'), '.#######.#'];

const DRILLS = {
  single: [shaft(1), 'I', DOWN_THE_SIDE],
  double: [shaft(2), 'I', DOWN_THE_SIDE],
  triple: [shaft(3), 'I', DOWN_THE_SIDE],
  four: [shaft(4), 'I', DOWN_THE_SIDE],
  nothing: [[], 'O', [SINK]],
  spin: [['##........', '#...#####.', '##.######.'], 'T', TWIST],
  spinSingle: [['##........', '#...######', '##.######.'], 'T', TWIST],
  spinDouble: [['##........', '#...######', '##.#######'], 'T', TWIST],
  spinTriple: [
    ['##........', '#.........', '#.########', '#..#######', '#.########'],
    'T',
    [SINK, { slide: -9 }, 'cw'],
  ],
  mini: [['.########.'], 'T', [SINK, { slide: -9 }, 'cw']],
  miniSingle: [['.#########'], 'T', [SINK, { slide: -9 }, 'cw']],
  perfectSingle: [['###....###'], 'I', [SINK]],
  perfectDouble: [['####..####', '####..####'], 'O', [SINK]],
  perfectFour: [shaft(4).slice(0, 4), 'I', DOWN_THE_SIDE],
};

function versus(changes = {}) {
  const match = new Match(definition.rules, { ...definition.presets.versus, ...changes }, 'seed');
  perform(match, ['start']);
  passTicks(match, match.view(0).wells[0].wait);
  return match;
}

const waiting = ({ incoming }) => incoming.reduce((sum, { rows }) => sum + rows, 0);

/** Plays a drill, and returns the points and the garbage that its lock brings. */
function drill(match, name) {
  const [picture, shape, moves] = DRILLS[name];
  const [own, other] = match.view(0).wells;
  arrange(match, picture, shape);
  perform(match, moves);
  const [score, garbage] = [own.score, waiting(other)];
  perform(match, ['drop']);
  return [own.score - score, waiting(other) - garbage];
}

function drills(...names) {
  const match = versus();
  return names.map((name) => drill(match, name));
}

describe('points and garbage', () => {
  test.each([
    ['single', 100, 0],
    ['double', 300, 1],
    ['triple', 500, 2],
    ['four', 800, 4],
    ['spin', 400, 0],
    ['spinSingle', 800, 2],
    ['spinDouble', 1200, 4],
    ['spinTriple', 1600, 6],
    ['mini', 100, 0],
    ['miniSingle', 200, 0],
    ['perfectSingle', 900, 10],
    ['perfectDouble', 1500, 10],
    ['perfectFour', 2800, 10],
  ])('%s scores %i a level and sends %i', (name, points, garbage) => {
    expect(drill(versus(), name)).toEqual([points, garbage]);
    expect(drill(versus({ firstLevel: 3 }), name)).toEqual([3 * points, garbage]);
  });

  test('a mini double and a perfect triple', () => {
    const feat = { rows: 2, spin: 'mini', backToBack: false, combo: 0, perfect: false };
    expect([pointsFor(feat, 1), garbageFor(feat)]).toEqual([400, 1]);
    expect(pointsFor({ ...feat, rows: 3, spin: 'none', perfect: true }, 1)).toBe(2300);
  });

  test('back-to-back lasts through pieces that clear nothing, and ends at an easy clear', () => {
    const names = ['four', 'spinDouble', 'spin', 'miniSingle', 'single', 'four'];
    const outcomes = drills(...names.flatMap((name) => [name, 'nothing']));
    expect(outcomes.filter((_, index) => index % 2 === 0)).toEqual([
      [800, 4],
      [1800, 5],
      [400, 0],
      [300, 1],
      [100, 0],
      [800, 4],
    ]);
  });

  test('a combo grows with each clear in a row, and ends at a piece that clears nothing', () => {
    const outcomes = drills(...range(14).map(() => 'single'), 'nothing', 'single');
    expect(outcomes.map(([points]) => points)).toEqual([
      ...range(14).map((n) => 100 + 50 * n),
      0,
      100,
    ]);
    expect(outcomes.map(([, rows]) => rows).join('')).toBe('0011122334445500');
  });

  test('a T that was not turned last is no spin', () => {
    const match = versus();
    arrange(match, ['.#########'], 'T');
    perform(match, ['cw', { slide: -9 }, SINK, 'drop']);
    expect(match.view(0).events.at(-1).feat).toMatchObject({ rows: 1, spin: 'none' });
  });

  test('the longest kick makes a full spin of what would be a mini', () => {
    const match = versus();
    arrange(match, ['##........', '#.........', '#.########', '#..#######', '#..#######'], 'T');
    perform(match, [SINK, { slide: -9 }, 'cw', 'drop']);
    const { feat } = match.view(0).events.findLast(({ kind }) => kind === 'lock');
    expect(feat).toMatchObject({ rows: 2, spin: 'full' });
    expect(calloutOf(feat)).toEqual([{ id: 'call-full', values: { rows: 2 } }]);
  });

  test('a soft drop scores 1 a cell and a hard drop 2, at any level', () => {
    const match = versus({ firstLevel: 5 });
    perform(match, ['down', { sink: 3 }, 'drop']);
    expect(match.view(0).wells[0].score).toBe(4 + 2 * 15);
  });
});

describe('garbage', () => {
  test('is announced, and rises with one gap under the first idle piece after that', () => {
    const match = versus();
    const other = match.view(0).wells[1];
    drill(match, 'four');
    passTicks(match, 29);
    perform(match, ['drop'], 1);
    expect(waiting(other)).toBe(4);
    passTicks(match, 1);
    perform(match, ['drop'], 1);
    expect(waiting(other)).toBe(0);
    const rows = pictureOf(other.stack).slice(-4);
    expect(rows[0]).toMatch(/^#*\.#*$/);
    expect(new Set(rows).size).toBe(1);
  });

  test('is cancelled oldest first, waits while rows are cleared, and the surplus goes out', () => {
    const match = versus();
    const [own] = match.view(0).wells;
    own.incoming.push({ rows: 1, due: 0 }, { rows: 3, due: 0 });
    expect(drill(match, 'triple')[1]).toBe(0);
    expect(own.incoming).toEqual([{ rows: 2, due: 0 }]);
    expect(drill(match, 'four')[1]).toBe(2);
    expect(own.incoming).toEqual([]);
  });

  test('never changes the pieces, which are the same in both wells', () => {
    const match = versus({ height: 40 });
    const { wells } = match.view(0);
    wells[1].incoming.push({ rows: 1, due: 0 }, { rows: 2, due: 0 });
    for (let piece = 0; piece < 15; piece++) {
      for (const seat of [0, 1]) perform(match, ['drop'], seat);
      expect(wells[1].next).toEqual(wells[0].next);
    }
    expect(wells[1].stack.top).toBe(wells[0].stack.top + 3);
  });

  test('that pushes cells out of the hidden rows loses the game', () => {
    const match = versus();
    match.view(0).wells[0].incoming.push({ rows: 20, due: 0 }, { rows: 20, due: 0 });
    perform(match, ['drop']);
    expect(match.result).toMatchObject({ ending: 'pushed-out', winners: [1] });
  });
});
