import { type Cave, drawn, rowsOf } from '../cave.ts';
import type { Move } from '../moves.ts';
import type { Happening } from '../world.ts';
import { digest, Explorer, isLost, movesTo, type Position } from './explorer.ts';

const KEYS: readonly Move[] = ['u', 'r', 'd', 'l', 'U', 'R', 'D', 'L', '.'];

export interface Limits {
  /** What a run may not do. */
  readonly never?: readonly Happening[];
  readonly mostPositions: number;
  /** Gets much further, but may overlook a run: see `digest`. */
  readonly isRough?: boolean;
}

/** A winning run; `none` if every position was tried; `unknown` if there were too many. */
export function search(cave: Cave, limits: Limits): Move[] | 'none' | 'unknown' {
  const { never = [], mostPositions, isRough = false } = limits;
  const explorer = new Explorer(cave);
  const seen = new Set<number>();
  // One queue for each number of diamonds. They take turns, so that a dead end starves none.
  const queues: Position[][] = [[explorer.start]];
  while (queues.some((queue) => queue.length > 0)) {
    if (seen.size > mostPositions) return 'unknown';
    for (const position of queues.flatMap((queue) => queue.splice(0, 1))) {
      for (const move of KEYS) {
        const next = explorer.after(position, move);
        if (isLost(next) || next.heard.some((kind) => never.includes(kind))) continue;
        if (next.fate) return movesTo(next);
        const key = digest(next, isRough);
        if (!seen.has(key)) (queues[Math.min(next.diamonds, cave.quota)] ??= []).push(next);
        seen.add(key);
      }
    }
  }
  return isRough ? 'unknown' : 'none';
}

type Spot = readonly [x: number, y: number];

export interface Part {
  readonly corners: readonly [Spot, Spot];
  readonly from: Spot;
  readonly to: Spot;
  readonly quota?: number;
}

/** A choke point as a cave of its own, small enough to be searched to the end. */
export function partOf(cave: Cave, { corners, from, to, quota = 0 }: Part): Cave {
  const [[left, top], [right, bottom]] = corners;
  const cells = cave.cells.replaceAll(/[PX]/g, ' ').split('');
  cells[from[1] * cave.width + from[0]] = 'P';
  cells[to[1] * cave.width + to[0]] = 'X';
  const rows = rowsOf({ ...cave, cells: cells.join('') }).slice(top, bottom + 1);
  return { ...cave, quota, ...drawn(rows.map((row) => row.slice(left, right + 1))) };
}

/** Whether the exit, or some of the quota, lies behind the given symbols. */
export function isSealed({ width, cells, quota }: Cave, barriers: string): boolean {
  const reached = new Set([cells.search(/[P@]/)]);
  for (const cell of reached) {
    const x = cell % width;
    const sides = [x > 0 ? cell - 1 : cell, x + 1 < width ? cell + 1 : cell];
    for (const next of [cell - width, cell + width, ...sides]) {
      if (cells[next] && !barriers.includes(cells[next])) reached.add(next);
    }
  }
  const found = [...reached].map((cell) => cells[cell]!).join('');
  return !/[XY]/.test(found) || found.replaceAll(/[^d]/g, '').length < quota;
}
