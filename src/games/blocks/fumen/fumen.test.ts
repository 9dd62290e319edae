import fc from 'fast-check';
import { encoder, Field, Mino } from 'tetris-fumen';
import { expect, test } from 'vitest';
import { Problem } from '../../../engine/message.ts';
import { pathOf } from '../foreign-code.ts';
import { cellsOf, pieceAt, plain, SHAPES } from '../shapes.ts';
import { readFumen, writeFumen } from './fumen.ts';
import { BLANK, captionOf, commentOf, operationOf, pieceOf, positionAt } from './page.ts';

const FUMEN = encoder.encode([
  {
    field: Field.create('JJ_____S__XXXX_XXLLL', 'XXXXXXX_XX'),
    comment: '#Q=[L](T)OZ;Příliš <b>100%</b> 😀',
    operation: { type: 'T', rotation: 'reverse', x: 4, y: 1 },
    flags: { rise: true },
  },
  {
    operation: { type: 'O', rotation: 'left', x: 9, y: 5 },
    comment: 'Mirror',
    flags: { mirror: true },
  },
  { operation: { type: 'I', rotation: 'right', x: 0, y: 9 } },
]);

test('a piece has the cells that a fumen gives it, in every turn', () => {
  const sorted = (cells) => cells.map(({ x, y }) => `${x} ${y}`).sort();
  for (const piece of SHAPES.flatMap((shape) =>
    [0, 1, 2, 3].map((turn) => pieceAt(plain(shape), 3, 4, turn)),
  )) {
    expect(sorted(Mino.from(operationOf(piece)).positions())).toEqual(sorted(cellsOf(piece)));
    expect(pieceOf(operationOf(piece))).toEqual(piece);
  }
});

test('pages, comments and flags go out as they came in, from a text or any link', () => {
  const pages = readFumen(FUMEN);
  expect(writeFumen(pages)).toBe(FUMEN);
  expect(captionOf(pages[0]).note).toBe('Příliš <b>100%</b> 😀');
  expect(positionAt(pages, 0)).toEqual({
    rows: ['JJ.....S..', 'XXXX.XXLLL'],
    queue: 'TOZ',
    held: 'L',
  });
  expect(positionAt(pages, 1).queue).toBe('OI');
  for (const text of [
    `See (https://example.org/?${FUMEN.replace('v', 'm')}).`,
    `https://example.org/#?d=${encodeURIComponent(FUMEN)}&page=2`,
    ` ${FUMEN.replaceAll('?', '\r\n')}\n`,
    `octet:${pathOf(FUMEN)}?page=2`,
  ])
    expect(readFumen(text)).toEqual(pages);
});

test('any note stays the same text, with or without a queue', () => {
  const notes = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('TSZ', ';a\nb'));
  fc.assert(
    fc.property(notes, fc.constantFrom('', 'TS'), (note, queue) => {
      const caption = { queue, held: undefined, note };
      const [page] = readFumen(writeFumen([{ ...BLANK, comment: commentOf(caption) }]));
      expect(captionOf(page)).toEqual(caption);
    }),
  );
});

test.each([
  ['fumen-missing', 'hello'],
  ['fumen-version', FUMEN.replace('115', '105')],
  ['fumen-cut', FUMEN.slice(0, -1)],
  ['fumen-cut', 'v115@'],
  ['fumen-character {"at":6}', `${FUMEN.slice(0, 10)}é${FUMEN.slice(10)}`],
  ['fumen-damaged', 'v115@AA'.padEnd(5 + 480, 'AA').concat('AgH')],
  ['fumen-long', 'v115@'.padEnd(5_000_000, 'A')],
  ['fumen-pages', encoder.encode(Array.from({ length: 2001 }, () => ({})))],
])('is refused with %s', (cause, text) => {
  expect(() => readFumen(text)).toThrow(cause);
});

test('a fumen with a changed character is refused, or else can be written again', () => {
  fc.assert(
    fc.property(fc.nat(FUMEN.length - 1), fc.constantFrom(...'AZaz09+/'), (at, sign) => {
      let pages;
      try {
        pages = readFumen(FUMEN.slice(0, at) + sign + FUMEN.slice(at + 1));
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
        return;
      }
      expect(readFumen(writeFumen(pages)).map(({ rows }) => rows)).toEqual(
        pages.map(({ rows }) => rows),
      );
    }),
  );
});
