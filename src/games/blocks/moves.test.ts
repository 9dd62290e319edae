import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../engine/grid.ts';
import { definition } from './index.ts';
import { kicksOf } from './kicks.ts';
import { entering, stepOf } from './moves.ts';
import { cellsOf, pieceAt, plain, SHAPES } from './shapes.ts';
import { stackOf } from './testing/drills.ts';

const { modern, classic } = definition.presets;
const sorted = (cells) => cells.map(({ x, y }) => `${x},${y}`).toSorted();
const isClear = (picture, piece) =>
  cellsOf(piece).every(
    ({ x, y }) => x >= 0 && x < 10 && y >= 0 && picture[picture.length - 1 - y]?.[x] !== '#',
  );

describe('shapes', () => {
  test.each(SHAPES)('each rotation of %s is the one before, turned about its middle', (shape) => {
    const [middleX, middleY] = { I: [1.5, 1.5], O: [1.5, 2.5] }[shape] ?? [1, 2];
    for (const turn of range(4)) {
      const cells = cellsOf(pieceAt(plain(shape), 0, 0, turn));
      const turned = cells.map(({ x, y }) => ({
        x: middleX + y - middleY,
        y: middleY - x + middleX,
      }));
      expect(cells).toHaveLength(4);
      expect(sorted(cellsOf(pieceAt(plain(shape), 0, 0, (turn + 1) % 4)))).toEqual(sorted(turned));
    }
  });

  test('a modern piece enters in the middle, with its lowest cells just inside the well', () => {
    const cells = (shape) => sorted(cellsOf(entering(modern, stackOf([]), plain(shape))));
    expect(cells('I')).toEqual(['3,19', '4,19', '5,19', '6,19']);
    expect(cells('O')).toEqual(['4,19', '4,20', '5,19', '5,20']);
    expect(cells('T')).toEqual(['3,19', '4,19', '4,20', '5,19']);
    expect(cells('S')).toEqual(['3,19', '4,19', '4,20', '5,20']);
    expect(cells('J')).toEqual(['3,19', '3,20', '4,19', '5,19']);
  });
});

describe('kicks', () => {
  // The system's other form: five offsets for each rotation, whose differences are the kicks.
  const THREE = ['0,0 0,0 0,0 0,0 0,0', '0,0 1,0 1,-1 0,2 1,2'];
  THREE.push(THREE[0], '0,0 -1,0 -1,-1 0,2 -1,2');
  const FOUR = [
    '0,0 -1,0 2,0 -1,0 2,0',
    '-1,0 0,0 0,0 0,1 0,-2',
    '-1,1 1,1 -2,1 1,0 -2,0',
    '0,1 0,1 0,1 0,-1 0,2',
  ];

  test.each([...'IJLSTZ'])('those of %s follow from the offsets', (shape) => {
    const offsets = (shape === 'I' ? FOUR : THREE).map((row) =>
      row.split(' ').map((pair) => pair.split(',').map(Number)),
    );
    for (const from of range(4)) {
      for (const to of [(from + 1) % 4, (from + 3) % 4]) {
        const shift = (index, axis) => offsets[from][index][axis] - offsets[to][index][axis];
        const kicks = range(5).map((index) =>
          [0, 1].map((axis) => shift(index, axis) - shift(0, axis)),
        );
        expect(kicksOf(shape, from, to)).toEqual(kicks);
      }
    }
  });

  test('an upright I at the wall kicks out of it, but not in the classic game', () => {
    const piece = pieceAt(plain('I'), -2, 5, 1);
    expect(stepOf(modern, stackOf([]), piece, 'cw').piece).toMatchObject({ x: 0, y: 5, turn: 2 });
    expect(stepOf(classic, stackOf([]), piece, 'cw')).toBeUndefined();
  });

  test('a half turn on the floor steps up', () => {
    const step = stepOf(modern, stackOf([]), pieceAt(plain('T'), 3, -2), 'flip');
    expect(step.piece).toMatchObject({ x: 3, y: -1, turn: 2 });
  });

  test('no turn in a narrow shaft at either wall overlaps anything', () => {
    const shafts = [1, 2, 3].flatMap((wide) => [
      '.'.repeat(wide).padEnd(10, '#'),
      '.'.repeat(wide).padStart(10, '#'),
    ]);
    let kicked = 0;
    for (const picture of shafts.map((row) => range(6).map(() => row))) {
      const stack = stackOf(picture);
      const pieces = SHAPES.flatMap((shape) =>
        range(4 * 12 * 9).map((n) =>
          pieceAt(plain(shape), ((n >> 2) % 12) - 2, Math.floor(n / 48) - 2, n % 4),
        ),
      ).filter((piece) => isClear(picture, piece));
      const steps = pieces.flatMap((piece) =>
        ['cw', 'ccw', 'flip'].flatMap((turn) => stepOf(modern, stack, piece, turn) ?? []),
      );
      expect(steps.filter(({ piece }) => !isClear(picture, piece))).toEqual([]);
      kicked += steps.filter(({ kick }) => kick > 0).length;
    }
    expect(kicked).toBeGreaterThan(1000);
  });
});

test('no run of moves takes a piece into a ragged stack', () => {
  const row = fc.string({ unit: fc.constantFrom('.', '.', '#'), minLength: 10, maxLength: 10 });
  const move = fc.constantFrom(
    'left',
    'right',
    'down',
    'cw',
    'ccw',
    'flip',
    { sink: 30 },
    { slide: 9 },
    { slide: -9 },
  );
  fc.assert(
    fc.property(
      fc.array(row, { maxLength: 12 }),
      fc.constantFrom(...SHAPES),
      fc.array(move, { minLength: 30, maxLength: 60 }),
      (picture, shape, moves) => {
        const stack = stackOf(picture);
        let piece = entering(modern, stack, plain(shape));
        for (const each of moves) {
          piece = stepOf(modern, stack, piece, each)?.piece ?? piece;
          expect(isClear(picture, piece)).toBe(true);
        }
      },
    ),
  );
});
