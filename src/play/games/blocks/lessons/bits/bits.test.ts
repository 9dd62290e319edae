import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placed } from '../../../../../games/blocks/moves.ts';
import { formOf, plain, SHAPES } from '../../../../../games/blocks/shapes.ts';
import { emptyStack, removeRows, settle } from '../../../../../games/blocks/stack.ts';
import { exercise } from './exercise.ts';
import { lesson } from './index.ts';
import { maskOf, rowsOf, shapeOf } from './piece.ts';
import { FULL, WELL } from './position.ts';
import { dropTrace, fullTrace, restOf } from './traces.ts';

test('the numbers are those in which the game writes its shapes', () => {
  expect([maskOf('T', 0), maskOf('I', 1)]).toEqual([0x4e00, 0x2222]);
  expect([0x4e00, 0x000f, 0x8001].map(shapeOf)).toEqual(['T', 'I', undefined]);
});

test('a piece lands and clears rows as it does in the game', () => {
  const gappy = fc
    .tuple(fc.constantFrom(1, 3, 7, 15), fc.nat(7))
    .map(([gap, x]) => FULL & ~(gap << x));
  const stacks = fc.tuple(gappy, gappy, gappy);
  let cleared = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(...SHAPES),
      fc.nat(3),
      fc.nat(7),
      stacks,
      (shape, turn, x, rows) => {
        const form = formOf({ shape, turn });
        const position = { mask: maskOf(shape, turn), column: x, rows };
        expect(rowsOf(position.mask)).toEqual(form.rows);
        const stack = { ...emptyStack(WELL.width, WELL.height), top: rows.length };
        stack.rows.set(rows);
        const piece = placed(stack, plain(shape), {
          column: Math.min(x, WELL.width - form.width),
          turn,
        });
        expect(restOf(position)).toBe(piece.y + form.bottom);
        const full = settle(stack, piece);
        removeRows(stack, full);
        cleared += full.length;
        expect([...fullTrace(position)].at(-1).scene.rows).toEqual(
          Array.from(stack.rows.slice(0, WELL.height)),
        );
      },
    ),
    { numRuns: 400 },
  );
  expect(cleared).toBeGreaterThan(0);
});

test('a drop ends at the first AND that is not 0', () => {
  const results = [...dropTrace(lesson.start)].flatMap(({ scene }) => scene.sum?.result ?? []);
  expect(results).toEqual([0, 0, 0, 0, 8]);
});

test.each([
  ['0-0-0-0-0', 'bad-piece'],
  ['65536-0-0-0-0', 'bad-piece'],
  ['1-0-256-0-0', 'bad-well'],
  ['1-0-0', 'position-damaged'],
])('refuses %s', (text, id) => expect(() => lesson.read(text)).toThrow(id));

test.each([
  [true, ({ piece, well }) => (piece & well ? 'hit' : (piece | well) === 255 ? 'full' : 'free')],
  [false, ({ piece, well }) => ((piece | well) === 255 ? 'full' : piece & well ? 'hit' : 'free')],
  [false, ({ piece, well }) => (piece & well ? 'hit' : 'free')],
])('the exercise passes only code that makes both tests, in order: %#', async (isPassed, ask) => {
  expect(await exercise.run({ ask }, lesson.start, () => {})).toMatchObject({ isPassed });
});
