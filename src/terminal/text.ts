import stringWidth from 'string-width';
import { plainText } from '../engine/text.ts';

const ASCII_FALLBACKS: Readonly<Record<string, string>> = {
  '-': '─━═–—−╌┄',
  '|': '│┃║▏▕┊',
  '+': '┌┐└┘├┤┬┴┼╭╮╰╯╔╗╚╝┏┓┗┛',
  '#': '█▓■▌▐▆▇',
  _: '▁▂',
  '=': '▃▅',
  ':': '░▒',
  "'": '▀‘’',
  '"': '“”„«»',
  '.': '▄·∙…',
  '*': '•◆◇★',
  O: '●○◉',
  x: '×✕',
  '^': '↑▲',
  v: '↓▼',
  '<': '←◂◀‹',
  '>': '→▸▶›',
  '~': '≈±',
  ' ': '°\u00a0\u202f',
  l: 'ł',
  L: 'Ł',
};

const ASCII = new Map(
  Object.entries(ASCII_FALLBACKS).flatMap(([plain, fancy]) =>
    fancy.split('').map((each) => [each, plain]),
  ),
);

/** Latin and Cyrillic letters and line drawing are one column wide, so they need no measuring. */
const NARROW =
  /^[ -~\u00a0-\u00ac\u00ae-\u02ff\u0400-\u0482\u2013-\u2026\u2190-\u2193\u2500-\u25cf\u2800-\u28ff]*$/;
let segmenter: Intl.Segmenter | undefined;

export interface Glyph {
  readonly text: string;
  readonly width: number;
}

/** Splits text into glyphs that are one or two columns wide. Escape sequences are removed. */
export function glyphsOf(text: string): Glyph[] {
  if (NARROW.test(text)) return text.split('').map((each) => ({ text: each, width: 1 }));
  const parts = [...(segmenter ??= new Intl.Segmenter()).segment(plainText(text))];
  return parts
    .map(({ segment }) => ({ text: segment, width: Math.min(2, stringWidth(segment)) }))
    .filter(({ width }) => width > 0);
}

export function widthOf(text: string): number {
  return glyphsOf(text).reduce((sum, { width }) => sum + width, 0);
}

export function toAscii({ text, width }: Glyph): string {
  const plain = ASCII.get(text) ?? text.normalize('NFD')[0]!;
  return (plain < '\u007f' ? plain : '?').padEnd(width);
}

/** Splits text into the part that fits in `width` and the rest. */
function split(text: string, width: number): [string, string] {
  const parts: [string, string] = ['', ''];
  let used = 0;
  for (const glyph of glyphsOf(text)) {
    used += glyph.width;
    parts[used > width && parts[0] ? 1 : 0] += glyph.text;
  }
  return parts;
}

export function shorten(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${split(text, width - 1)[0]}…`;
}

/** Splits text into words, but not at a no-break space, such as one inside a large number. */
export function wordsOf(text: string): string[] {
  return text.match(/[\S\u00a0\u202f]+/g) ?? [];
}

/** Breaks a text into lines at spaces, and inside a word only if it is longer than a line. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (let word of wordsOf(text)) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(`${last} ${word}`) <= width) {
      lines[lines.length - 1] = `${last} ${word}`;
      continue;
    }
    while (word) {
      const [head, rest] = split(word, width);
      lines.push(head);
      word = rest;
    }
  }
  return lines;
}
