import { readdirSync, readFileSync } from 'node:fs';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Canvas } from './canvas.ts';
import { sequenceOf } from './colours.ts';
import { repaint } from './paint.ts';
import { glyphsOf, shorten, toAscii, wrap } from './text.ts';

const SIZE = { width: 12, height: 3 };
const blank = (display = {}) => new Canvas(SIZE, { depth: 24, ascii: false, ...display });
const rowOf = ({ cells }, y) =>
  cells
    .slice(y * SIZE.width, (y + 1) * SIZE.width)
    .map(({ text }) => text)
    .join('');

test('a terminal that is sent only the changes shows each picture, wide characters and all', async () => {
  const writing = fc.tuple(
    fc.integer({ min: -2, max: 12 }),
    fc.nat(2),
    fc.constantFrom('ab', '日本', 'őz', '語x', '─┐'),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(writing, { maxLength: 8 }), { minLength: 1, maxLength: 5 }),
      async (pictures) => {
        const terminal = new xterm.Terminal({
          cols: SIZE.width,
          rows: SIZE.height,
          allowProposedApi: true,
        });
        let shown;
        let output = '\u001b[?7l';
        for (const picture of pictures) {
          const canvas = blank();
          for (const [x, y, text] of picture) canvas.whole.put(x, y, text);
          output += repaint(shown, canvas);
          shown = canvas;
        }
        await new Promise((resolve) => terminal.write(output, resolve));
        for (const y of [0, 1, 2])
          expect(terminal.buffer.active.getLine(y).translateToString()).toBe(rowOf(shown, y));
      },
    ),
    { numRuns: 200 },
  );
});

test('an unchanged picture costs nothing', () => {
  const [before, after] = [blank(), blank()];
  for (const canvas of [before, after]) canvas.whole.frame({ fg: 'red' });
  expect(repaint(before, after)).toBe('');
});

test('a user’s escape sequences are drawn as harmless text', () => {
  const canvas = blank();
  canvas.whole.put(0, 0, 'a\u001b[2J\u009b\u202eb\u0007');
  expect(rowOf(canvas, 0)).toBe('a [2J b     ');
});

test('in ASCII every character keeps its width', () => {
  const canvas = blank({ ascii: true, depth: 1 });
  canvas.whole.put(0, 0, '╭─●ő日x');
  expect(repaint(blank(), canvas).replaceAll(/.\[[\d;]*[Hm]/g, '')).toBe('+-Oo? x');
});

test.each(['en', 'hu', 'cs', 'pl'])('every character of %s has a stand-in in ASCII', (language) => {
  const folder = new URL(`../i18n/${language}/`, import.meta.url);
  const files = readdirSync(folder).filter((name) => name.endsWith('.ftl'));
  const texts = files.map((name) => readFileSync(new URL(name, folder), 'utf8'));
  const used = new Set(
    `${texts.join('')}${(10_000).toLocaleString(language)}`.match(/\P{ASCII}/gu),
  );
  const glyphs = glyphsOf([...used].join(''));
  expect(glyphs.filter((glyph) => toAscii(glyph) === '?')).toEqual([]);
});

test('a style has a form for every depth, and text on a background is never left to chance', () => {
  const forms = [24, 8, 4, 1].map((depth) =>
    sequenceOf({ bg: 'night', bold: true }, depth).slice(2, -1),
  );
  expect(forms).toEqual([
    '0;1;38;2;255;245;222;48;2;21;22;31',
    '0;1;38;5;230;48;5;234',
    '0;1;97;40',
    '0;1',
  ]);
});

test('text is wrapped and shortened by columns', () => {
  expect(wrap('日本語 is wide, unbreakable', 7)).toEqual([
    '日本語',
    'is',
    'wide,',
    'unbreak',
    'able',
  ]);
  expect(wrap('do 1\u00a0000', 6)).toEqual(['do', '1\u00a0000']);
  expect(shorten('日本語です', 6)).toBe('日本…');
});
