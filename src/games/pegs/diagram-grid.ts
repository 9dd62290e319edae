import { range } from '../../engine/grid.ts';

const TAB_STOP = 8;
const CELL_WALL = /[\t,;|]/;
const ROW_LABEL = {
  left: /^[\s|]*(\d{1,2}|[a-pA-P])(?:[:)]|(?=[\s,;|])|(?<=\d)(?=[^\d\s]))/,
  right: /[\s,;|](\d{1,2}|[a-pA-P])[\s|]*$/,
};

/** A line of a drawing, without its comment. Lines count from 1. */
export interface Row {
  readonly line: number;
  readonly text: string;
}

export interface Drawing {
  readonly lines: readonly number[];
  /** A sign for each cell, or a space. */
  readonly grid: readonly (readonly string[])[];
}

interface Mark {
  readonly sign: string;
  readonly column: number;
}

function countsByOne(labels: readonly (string | undefined)[]): boolean {
  const values = labels.map((label = '') => (/^\d+$/.test(label) ? +label : label.charCodeAt(0)));
  return [1, -1].some((step) => values.every((value, at) => value === values[0]! + step * at));
}

/** Whether a line only letters or numbers the columns. */
export function isRuler(text: string): boolean {
  const spaced = text.match(/[^\s,;|]+/g) ?? [];
  const labels = spaced.length === 1 ? spaced[0]!.split('') : spaced;
  const isLong = labels.length > (/\d/.test(text) ? 3 : 2);
  return isLong && /^[aA01]$/.test(labels[0]!) && countsByOne(labels);
}

/** The rows with spaces in place of the numbers or letters that count them. */
export function withoutRowLabels(rows: readonly Row[]): readonly Row[] {
  return Object.values(ROW_LABEL).reduce((bare, label) => {
    if (bare.length < 3 || !countsByOne(bare.map(({ text }) => label.exec(text)?.[1]))) return bare;
    const blank = (found: string): string => found.replaceAll(/[\w:)]/g, ' ');
    return bare.map(({ line, text }) => ({ line, text: text.replace(label, blank) }));
  }, rows);
}

function typedMarks(text: string): Mark[] {
  const marks = [];
  let column = 0;
  for (const sign of text) {
    if (/[\t,;]/.test(sign)) column += TAB_STOP - (column % TAB_STOP);
    else if (/[\s|]/.test(sign)) column++;
    else marks.push({ sign, column: column++ });
  }
  return marks;
}

/** A drawing from a spreadsheet or a table has one sign at most between two walls. */
function marksOf(rows: readonly Row[]): Mark[][] {
  const table = rows.map(({ text }) => text.split(CELL_WALL).map((cell) => cell.trim()));
  const isTable = table.every(
    (cells) => cells.length > 1 && cells.every((cell) => cell.length < 2),
  );
  if (!isTable) return rows.map(({ text }) => typedMarks(text));
  return table.map((cells) => cells.flatMap((sign, column) => (sign ? [{ sign, column }] : [])));
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

export function drawingOf(rows: readonly Row[], isAsDrawn: boolean): Drawing {
  const marks = marksOf(rows);
  const columns = [...new Set(marks.flat().map(({ column }) => column))].sort((a, b) => a - b);
  const left = columns[0] ?? 0;
  // People space a diagram out, as in `o o .`, to make it look square.
  const step = isAsDrawn ? 1 : columns.reduce((all, column) => gcd(all, column - left), 0) || 1;
  const grid = marks.map((row) => {
    const cells = range(((columns.at(-1) ?? 0) - left) / step + 1).map(() => ' ');
    for (const { sign, column } of row) cells[(column - left) / step] = sign;
    return cells;
  });
  return { lines: rows.map(({ line }) => line), grid };
}
