import { range } from '../../engine/grid.ts';
import { roleOf } from './headings.ts';
import type { Row } from './word-list.ts';

const MOST_COLUMNS = 64;

export interface Column {
  /** Its place in the file, from 0. */
  readonly index: number;
  /** What the header calls it, if anything. */
  readonly name: string;
  readonly cells: readonly string[];
}

/** The places of the columns for the front and the back of the cards. */
export type Sides = readonly [number, number];

/** The columns that hold anything. */
export function columnsOf(rows: readonly Row[], names: readonly string[]): Column[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  return range(Math.min(width, MOST_COLUMNS))
    .map((index) => ({
      index,
      name: names[index] ?? '',
      cells: rows.map(({ cells }) => cells[index] ?? ''),
    }))
    .filter(({ cells }) => cells.some(Boolean));
}

function share({ cells }: Column, test: (cell: string, row: number) => unknown): number {
  return cells.filter(test).length / cells.length;
}

export function isFull(column: Column): boolean {
  return share(column, Boolean) > 0.5;
}

/** Whether a column only counts the rows, sorts them into groups, or repeats the one before it. */
function isSpare(column: Column, before: Column | undefined): boolean {
  const echoes = (cell: string, row: number): boolean =>
    cell.toLowerCase() === before?.cells[row]!.toLowerCase();
  return (
    roleOf(column.name) === 'other' ||
    (!before && share(column, (cell) => /^\d+\.?$/.test(cell)) > 0.7) ||
    new Set(column.cells).size * 2 <= column.cells.length ||
    share(column, echoes) > 0.7
  );
}

/** The two columns that most likely hold the pairs. A lone column is on both sides. */
export function likelySides(columns: readonly Column[]): Sides {
  const full = columns.filter(isFull);
  const useful = full.filter((column, at) => !isSpare(column, full[at - 1]));
  const pool = [useful, full].find(({ length }) => length > 1) ?? columns;
  const named = (role: string): Column | undefined =>
    full.length > 2 ? pool.find(({ name }) => roleOf(name) === role) : undefined;
  const front = named('front') ?? pool.find((column) => column !== named('back'));
  const back = named('back') ?? pool.find((column) => column !== front) ?? front;
  return [front?.index ?? 0, back?.index ?? 0];
}
