import { isRuler, type Row } from './diagram-grid.ts';
import { hasKnownRows } from './diagram-outline.ts';
import { isSign } from './diagram-signs.ts';

const LONGEST_LINE = 400;
const MOST_HEADINGS = 6;
/** The largest well-known board has so many rows. */
const MOST_PARTS = 9;

const UPRIGHT = /[│┃║]/g;
const BORDER = /^(?=.*(?:[+\u2500-\u257f]|\|.*--|--.*\|))[-+=|:\s\u2500-\u257f]+$/;
const BORDER_SIGN = /[-=_]{2}|[+\u2500-\u257f]/;
const RULE = /^\s*(?:-{3,}|={3,}|_{3,})\s*$/;
/** Such as `7 7`, `7x7`, `3.` or `12`, which could be no row of digits. */
const SIZE_LINE = /^\s*(?:(?:[3-9]|1\d)\s*[x×, ]\s*(?:[3-9]|1\d)|[3-9]|\d+[.:)])\s*$/;

/** The lines between two empty ones. */
export interface Block {
  readonly headings: readonly number[];
  readonly rows: readonly Row[];
  /** The line that letters or numbers the columns. */
  readonly ruler?: number | undefined;
}

const marksIn = (text: string): string[] => text.match(/[^\s,;|]/gu) ?? [];

function isWords(text: string): boolean {
  const letters = marksIn(text).filter((sign) => /[\p{L}\ufffd]/u.test(sign));
  const strangers = letters.filter((sign) => !isSign(sign));
  return new Set(strangers).size > 1 && strangers.length * 2 >= letters.length;
}

/** A line in plain signs, without a comment in words. Undefined if it is nothing but such a comment. */
function contentOf(line: string, peg: string | undefined): string | undefined {
  const text = line
    .slice(0, LONGEST_LINE)
    .normalize('NFKC')
    .replace(/^(?:```|sep=).*/, '')
    .replaceAll(/["']|\ufe0f/g, '')
    .replaceAll(/[[\]{}]/g, ' ')
    .replaceAll(/(?<=^|[\s,;])-1(?=$|[\s,;])/g, ' #')
    .replaceAll(UPRIGHT, '|');
  const stranger = marksIn(text.slice(Math.max(0, text.indexOf('#')))).find(
    (sign) => !isSign(sign) && sign !== peg,
  );
  const isLabelled = /^\s*\d.*\s\d+\s*$/.test(text) && /\d/.test(stranger ?? '');
  const hash =
    stranger && !isLabelled ? text.lastIndexOf('#', text.indexOf(stranger, text.indexOf('#'))) : -1;
  const start = [hash, text.indexOf('//'), text.search(/^\s*#\s*\d\d?\.?\s*$/)].find(
    (at) => at >= 0,
  );
  if (start === undefined) return text;
  return /[^#\s]/.test(text.slice(0, start)) ? text.slice(0, start) : undefined;
}

/** A `#` is a cell if a row goes on after it in the row's own spacing, and else begins a comment. */
function withoutComments(rows: readonly Row[], peg: string | undefined): Row[] {
  const goesOn = rows.some(({ text }) => /#[,;\t|]*[^#\s,;|]|#[,;]? +[^#\s,;][,;]? +\S/.test(text));
  const isAllCommented = rows.every(({ text }) => /^\s*#.*[^#\s,;]\s*$|^\s*#+\s*$/.test(text));
  if ((goesOn && !isAllCommented) || peg === '#') return [...rows];
  return rows
    .map(({ line, text }) => ({ line, text: text.replace(/#.*/, '') }))
    .filter(({ text }) => marksIn(text).some((sign) => sign !== '#'));
}

/** A line of dashes is a row only of a board that is drawn with dashes. */
function splitAtRules(rows: readonly Row[]): Row[][] {
  const signs = new Set(rows.flatMap(({ text }) => (RULE.test(text) ? [] : marksIn(text))));
  const parts: Row[][] = [[]];
  for (const row of rows) {
    if (RULE.test(row.text) && !signs.has(row.text.trim()[0]!)) parts.push([]);
    else parts.at(-1)!.push(row);
  }
  return parts;
}

function* paragraphsIn(lines: readonly string[], peg: string | undefined): Generator<Row[]> {
  let rows: Row[] = [];
  let wasBorder = false;
  for (const [index, line] of lines.entries()) {
    const text = line && contentOf(line, peg);
    if (text === undefined) continue;
    const isBorder =
      BORDER.test(text) && BORDER_SIGN.test(text) && !/^\s*\|[-\s]+\|\s*$/.test(text);
    const isEmpty = marksIn(text).length === 0;
    const isNextTitle =
      rows.length > 1 &&
      isWords(rows[0]!.text) &&
      !isWords(rows.at(-1)!.text) &&
      isWords(text) &&
      !isRuler(text);
    // A file of another kind may have no empty line, and is not read to its end for that.
    const isOverlong = rows.length > 100;
    const isBreak = (isEmpty && !text.includes('|')) || (isBorder && wasBorder);
    if (rows.length > 0 && (isBreak || isNextTitle || isOverlong)) {
      yield* splitAtRules(rows);
      rows = [];
    }
    if (!isEmpty && !isBorder) rows.push({ line: index + 1, text });
    wasBorder = isBorder;
  }
  yield* splitAtRules(rows);
}

function* partsIn(lines: readonly string[], peg: string | undefined): Generator<Block> {
  let headings: number[] = [];
  let first: Row | undefined;
  for (const paragraph of paragraphsIn(lines, peg)) {
    const rows = withoutComments(paragraph, peg);
    const isHeading = ({ text }: Row): boolean =>
      !isRuler(text) && (isWords(text) || SIZE_LINE.test(text));
    while (rows[0] && isHeading(rows[0]) && headings.length < MOST_HEADINGS) {
      first ??= rows[0];
      headings.push(rows.shift()!.line);
    }
    const drawn = rows.filter(({ text }) => !isRuler(text));
    if (drawn.length === 0) continue;
    // Words over more words are no heading, but the start of a file of another kind.
    if (first && isHeading(drawn[0]!)) yield { headings: [], rows: [first] };
    else yield { headings, rows: drawn, ruler: rows.find(({ text }) => isRuler(text))?.line };
    [headings, first] = [[], undefined];
  }
  if (first) yield { headings: [], rows: [first] };
}

/** How many of these parts make one well-known board, which stray empty lines have cut up. */
function partsOfOne(parts: readonly Block[]): number {
  const lengths: number[] = [];
  for (const [index, { rows }] of parts.entries()) {
    lengths.push(...rows.map(({ text }) => marksIn(text.replaceAll('#', '')).length));
    if (lengths.length > MOST_PARTS) break;
    if (hasKnownRows(lengths)) return index + 1;
  }
  return 1;
}

/** Splits a file into its drawings, one at a time. `peg` is a sign that the player has named. */
export function* blocksIn(lines: readonly string[], peg: string | undefined): Generator<Block> {
  const waiting: Block[] = [];
  const take = (): Block => {
    const parts = waiting.splice(0, partsOfOne(waiting));
    return { ...parts[0]!, rows: parts.flatMap(({ rows }) => rows) };
  };
  for (const part of partsIn(lines, peg)) {
    if (waiting.push(part) === MOST_PARTS) yield take();
  }
  while (waiting.length > 0) yield take();
}
