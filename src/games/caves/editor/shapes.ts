import { cellAt, type Grid, type Point, range } from '../../../engine/grid.ts';
import { type Element, SYMBOLS } from '../elements/all.ts';

/** A rectangle of cells, by its top left corner and its size. It may overhang a grid. */
export interface Area extends Point, Grid {}

/** A grid with one element in each cell. */
export interface Picture extends Grid {
  readonly cells: Uint8Array;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function within({ width, height }: Grid, { x, y }: Point): Point {
  return { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
}

export function areaBetween(a: Point, b: Point): Area {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}

export function holds(area: Area, { x, y }: Point): boolean {
  return cellAt(area, { x: x - area.x, y: y - area.y }) !== undefined;
}

/** One cell for each step along the longer side, so that a stroke has no gaps. */
export function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return range(steps + 1).map((step) => ({
    x: from.x + Math.round(((to.x - from.x) * step) / (steps || 1)),
    y: from.y + Math.round(((to.y - from.y) * step) / (steps || 1)),
  }));
}

/** The four sides of an area, each an area itself. */
export function sidesOf(area: Area): Area[] {
  return [
    { ...area, height: 1 },
    { ...area, width: 1 },
    { ...area, height: 1, y: area.y + area.height - 1 },
    { ...area, width: 1, x: area.x + area.width - 1 },
  ];
}

/** Neighbouring cells of one row, up to but without `end`. */
export type Span = readonly [start: number, end: number];

/** The cells whose elements pass, as far as they hang together with any of `starts`. */
export function flood(
  { width, cells }: Picture,
  starts: readonly number[],
  passes: (element: Element) => boolean,
  diagonals = false,
): Span[] {
  const passing = Uint8Array.from(SYMBOLS, (_, element) => Number(passes(element)));
  const isOpen = new Uint8Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) isOpen[cell] = passing[cells[cell]!]!;
  const spans: Span[] = [];
  const visit = (cell: number): void => {
    if (!isOpen[cell]) return;
    const row = cell - (cell % width);
    let [start, end] = [cell, cell];
    while (start > row && isOpen[start - 1]) start--;
    while (end < row + width && isOpen[end]) end++;
    isOpen.fill(0, start, end);
    spans.push([start, end]);
  };
  starts.forEach(visit);
  for (const [start, end] of spans) {
    const last = diagonals && end % width > 0 ? end : end - 1;
    for (let cell = diagonals && start % width > 0 ? start - 1 : start; cell <= last; cell++) {
      visit(cell - width);
      visit(cell + width);
    }
  }
  return spans;
}
