import { range } from '../../engine/grid.ts';
import { Problem } from '../../engine/message.ts';
import {
  boardOf,
  CELL_COUNTS,
  contentOf,
  isPermutation,
  isTile,
  tilesOf,
  type Word,
  wordsOf,
} from './board-words.ts';

const LONGEST_LINE = 1000;
const MOST_CELLS = 36;
/** So many lines are enough to tell where in its lines a file has the tiles. */
const SAMPLE = 200;
const MOST_HEADINGS = 6;
/** Before a board may stand its number and its size, and after it such figures as its length. */
const MOST_BEFORE = 2;
const MOST_AFTER = 4;
/** The size of the next board, its number, or the count of boards. */
const SIZE_LINE = /^\W*(?:\d{1,4}|(\d)\s*[x×*, ]\s*\1)\W*$/i;

/** What a text has at a line, from 1. The numbers may still make no puzzle. */
export type Found = { readonly line: number } & (
  | { readonly tiles: number[] }
  | { readonly fault: Problem }
  | { readonly heading: string }
);

interface Line {
  readonly line: number;
  readonly content: string;
  readonly words: readonly Word[];
}

const textsOf = (lines: readonly Line[]): string[] =>
  lines.flatMap(({ words }) => words.map(({ text }) => text));

/** The words as tiles, whatever is wrong with them as a board. */
function numbersIn(words: readonly string[]): { tiles: number[] } | { fault: Problem } {
  const word = words.find((each) => !isTile(each));
  if (word === undefined) return { tiles: tilesOf(words) };
  return { fault: new Problem('board-not-a-number', { word: word.slice(0, 20) }) };
}

/** The boards that a line holds among other figures, by the place at which each begins. */
function boardsAmong(words: readonly string[]): Map<number, number[]> {
  const found = new Map<number, number[]>();
  const count = CELL_COUNTS.findLast((each) => each <= words.length);
  if (!count || count === words.length) return found;
  for (const start of range(Math.min(MOST_BEFORE, words.length - count) + 1)) {
    // A large board that is cut short may begin like a small one.
    const isNear = words.length - start - count <= (count === 9 ? 1 : MOST_AFTER);
    const tiles = isNear && boardOf(words.slice(start, start + count));
    if (tiles) found.set(start, tiles);
  }
  return found;
}

/** Korf's figures after a board have commas between their thousands. */
function figuresOf({ content }: Line): string[] {
  const joined = content.replaceAll(/(?<=\s)\d{1,3}(,\d{3})+(?=\s|$)/g, '1000');
  return wordsOf(joined).map(({ text }) => text);
}

/** The words of a board in which the gap is an empty cell, if the others show which cell that is. */
function withGap(rows: readonly Line[]): string[] {
  const widest = rows.reduce((a, b) => (b.words.length > a.words.length ? b : a)).words;
  const first = widest[0]!.place;
  const places =
    rows.length > 1
      ? widest.map(({ place }) => place)
      : range(widest.length + 1).map((at) => first + at);
  return rows.flatMap((row) => {
    const cells = places.map((place) => row.words.find((word) => word.place === place)?.text);
    // A row that merely ends early may have lost its gap anywhere.
    const isShown = cells.at(-1) !== undefined || /[\t,;|│┃║] *$/.test(row.content);
    const isInLine = cells.filter(Boolean).length === row.words.length;
    return isShown && isInLine ? cells.map((cell) => cell ?? '0') : textsOf([row]);
  });
}

class BoardReader {
  readonly #lines: readonly string[];
  /** For each count of words on a line, the places at which such lines surely begin a board. */
  #starts: Map<number, Set<number>> | undefined;

  constructor(lines: readonly string[]) {
    this.#lines = lines;
  }

  *all(): Generator<Found> {
    let isTop = true;
    for (let next = this.#after(0); next;) {
      const { line, content } = next;
      const board = this.#boardAt(next);
      const rows = board?.rows ?? this.#rowsFrom(next).slice(0, next.words.length);
      if (board) yield { line, tiles: board.tiles };
      else if (!this.#isHeading(next, isTop)) yield { line, ...this.#faultIn(rows) };
      else {
        if (!SIZE_LINE.test(content)) yield { line, heading: content.trim() };
        next = this.#after(line);
        continue;
      }
      isTop = false;
      next = this.#after(rows.at(-1)!.line);
    }
  }

  /** The next line with words in it. */
  #after(line: number): Line | undefined {
    for (let at = line; at < this.#lines.length; at++) {
      const text = this.#lines[at]!;
      const content = text && contentOf(text.slice(0, LONGEST_LINE).replaceAll(/ {80,}/g, ' '));
      const words = content ? wordsOf(content) : [];
      if (words.length > 0) return { line: at + 1, content, words };
    }
    return undefined;
  }

  /** A line, and as many after it as fit on a board and pass a test. */
  #run(first: Line, follows: (next: Line, last: Line) => boolean): Line[] {
    const rows = [first];
    let count = first.words.length;
    for (let next; (next = this.#after(rows.at(-1)!.line)); rows.push(next)) {
      count += next.words.length;
      if (count > MOST_CELLS + 6 || !follows(next, rows.at(-1)!)) break;
    }
    return rows;
  }

  /** The lines that look like the rows of one board, even of a faulty one. */
  #rowsFrom(first: Line): Line[] {
    const { length } = first.words;
    if (length < 3 || length > 6) return [first];
    return this.#run(
      first,
      ({ words }) => Math.abs(words.length - length) <= 1 && words.some(({ text }) => isTile(text)),
    );
  }

  #boardAt(first: Line): { tiles: number[]; rows: Line[] } | undefined {
    const onLine = this.#boardOn(first);
    if (onLine) return { tiles: onLine, rows: [first] };
    if (first.words.length > MOST_CELLS / 2 || !isTile(first.words[0]!.text)) return undefined;
    const run = this.#run(first, () => true);
    // The longest reading wins, since the top of a large board may look like a small one.
    for (let height = run.length; height > 1; height--) {
      const rows = run.slice(0, height);
      const words = textsOf(rows);
      const widths = rows.map((row) => row.words.length);
      if (Math.max(...widths) - Math.min(...widths) > (words.length % height === 0 ? 0 : 1))
        continue;
      const tiles =
        boardOf(words) ?? (CELL_COUNTS.includes(words.length + 1) && boardOf(withGap(rows)));
      if (tiles) return { tiles, rows };
      const isOblong = words.length > 9 && words.length === widths[0]! * height;
      if (isOblong && isPermutation(words)) return { tiles: tilesOf(words), rows };
    }
    return undefined;
  }

  #boardOn(line: Line): number[] | undefined {
    const words = textsOf([line]);
    const whole = boardOf(words) ?? (words.length > 7 && boardOf(withGap([line])));
    if (whole) return whole;
    for (const field of line.content.split(/[\t,;|[\]"]| {2,}/)) {
      const inField = wordsOf(field).map(({ text }) => text);
      const tiles = words.length - inField.length <= MOST_BEFORE + MOST_AFTER && boardOf(inField);
      if (tiles) return tiles;
    }
    const figures = figuresOf(line);
    const among = boardsAmong(figures);
    if (among.size === 0) return undefined;
    if (among.size === 1 && !isPermutation(figures)) return [...among.values()][0];
    const starts = [...((this.#starts ??= this.#sureStarts()).get(figures.length) ?? [])];
    return starts.length === 1 ? among.get(starts[0]!) : undefined;
  }

  #sureStarts(): Map<number, Set<number>> {
    const starts = new Map<number, Set<number>>();
    for (
      let next = this.#after(0), left = SAMPLE;
      next && left-- > 0;
      next = this.#after(next.line)
    ) {
      const figures = figuresOf(next);
      const [start, ...others] = boardsAmong(figures).keys();
      if (start === undefined || others.length > 0 || isPermutation(figures)) continue;
      starts.set(figures.length, (starts.get(figures.length) ?? new Set<number>()).add(start));
    }
    return starts;
  }

  /** Between two boards, words are a heading only if they look like one or stand over a square. */
  #isHeading(first: Line, isTop: boolean): boolean {
    let next: Line | undefined = first;
    for (let left = MOST_HEADINGS; next && left > 0; left--) {
      const { content, line }: Line = next;
      const numbers = textsOf([next]).filter((word) => /^\d+$/.test(word)).length;
      const isSize = SIZE_LINE.test(content);
      if (!isSize && (numbers > 6 || !/^[\s"*[]*(\p{L}|#,)/u.test(content))) return false;
      if (!isSize && numbers > 1 && !/\p{L}{2}/u.test(content)) return false;
      next = this.#after(line);
      const isLabel = isSize || /(:|\p{L} #?\d+)\s*$/u.test(content);
      if (next && isLabel && this.#rowsFrom(next).length > 2) return true;
      const board = next && this.#boardAt(next);
      if (board) return isTop || isLabel || board.rows.length > 1;
      if (next && (isTop || isLabel) && textsOf([next]).filter(isTile).length > 7) return true;
    }
    return false;
  }

  #faultIn(rows: readonly Line[]): { tiles: number[] } | { fault: Problem } {
    const figures = figuresOf(rows[0]!);
    if (boardsAmong(figures).size > 1) return { fault: new Problem('board-ambiguous') };
    return numbersIn(textsOf(rows));
  }
}

/** Reads boards as people write them: each on a line, or laid out as it lies on the table. */
export function boardsIn(lines: readonly string[]): Generator<Found> {
  return new BoardReader(lines).all();
}

/** The numbers of a text that should be one board. Throws a Problem. */
export function onlyBoardIn(text: string): number[] {
  const lines = text.split(/\r\n?|\n/);
  const [first, second] = [...boardsIn(lines)].filter((each) => !('heading' in each));
  const all = (): string[] =>
    lines.flatMap((line) =>
      wordsOf(contentOf(line.slice(0, LONGEST_LINE))).map((word) => word.text),
    );
  const read = first && !second && !('heading' in first) ? first : numbersIn(all());
  if ('fault' in read) throw read.fault;
  return read.tiles;
}
