// In a dig, the well starts with rows of garbage, and more come from below until all have been seen.
import { range } from '../../engine/grid.ts';
import { hasGarbage, isFilled, raise, type Stack } from './stack.ts';
import { gapOf } from './supply.ts';
import type { Side } from './well.ts';

const MOST_ROWS_IN_SIGHT = 10;

/** How many of these rows are garbage. */
export function garbageAmong(stack: Stack, rows: readonly number[]): number {
  return rows.filter((y) => hasGarbage(stack, y)).length;
}

/** Brings in the garbage that is missing. No row has its gap under that of the row above. */
export function refill({ setup, well, supply }: Side): void {
  const { dig, width, height } = setup;
  if (!dig) return;
  const { stack, dug = 0 } = well;
  const wanted = Math.min(MOST_ROWS_IN_SIGHT, height >> 1, dig - dug);
  for (let rows = garbageAmong(stack, range(stack.top)); rows < wanted; rows++) {
    const gap = gapOf(setup, supply);
    const isUnderGap = rows > 0 && !isFilled(stack, gap, 0);
    raise(stack, 1, isUnderGap ? (gap + (width >> 1)) % width : gap);
  }
}
