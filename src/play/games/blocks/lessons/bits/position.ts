import { Problem } from '../../../../../engine/message.ts';

/** With eight columns, a row is one byte. */
export const WELL = { width: 8, height: 7 };
export const FULL = (1 << WELL.width) - 1;
/** The rows that may be filled. The four above them leave room for any piece. */
export const STACK_ROWS = 3;
export const ALL_CELLS = 0xffff;

export interface Position {
  /** The piece's 4 × 4 grid, as the game writes it. It is never empty. */
  readonly mask: number;
  readonly column: number;
  /** From the floor up; bit x is column x. */
  readonly rows: readonly number[];
}

export function write({ mask, column, rows }: Position): string {
  return [mask, column, ...rows].join('-');
}

export function read(text: string): Position {
  if (!/^\d+(-\d+){4}$/.test(text)) throw new Problem('position-damaged');
  const [mask = 0, column = 0, ...rows] = text.split('-').map(Number);
  if (mask === 0 || mask > ALL_CELLS) throw new Problem('bad-piece', { max: ALL_CELLS });
  if (column >= WELL.width || rows.some((row) => row > FULL))
    throw new Problem('bad-well', { width: WELL.width });
  return { mask, column, rows };
}
