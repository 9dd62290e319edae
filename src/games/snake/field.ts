import { below, type Rng } from '../../engine/random.ts';

export const FREE = 0;
export const BODY = 1;
export const RASPBERRY = 2;
/** A wall of a drawn field, or a gate that is shut. */
export const WALL = 3;

/** What is in each cell, with a list of the free ones, so that any change takes constant time. */
export interface Field {
  readonly cells: Uint8Array;
  /** The first `freeCount` entries are the free cells, in no order. */
  readonly free: Uint16Array;
  readonly placeInFree: Uint16Array;
  freeCount: number;
}

export function emptyField(size: number): Field {
  const free = Uint16Array.from({ length: size }, (_, cell) => cell);
  return { cells: new Uint8Array(size), free, placeInFree: free.slice(), freeCount: size };
}

export function fill(
  field: Field,
  cell: number,
  content: typeof BODY | typeof RASPBERRY | typeof WALL,
): void {
  const { cells, free, placeInFree } = field;
  if (cells[cell] === FREE) {
    const last = free[--field.freeCount]!;
    free[placeInFree[cell]!] = last;
    placeInFree[last] = placeInFree[cell]!;
  }
  cells[cell] = content;
}

export function vacate(field: Field, cell: number): void {
  field.cells[cell] = FREE;
  field.placeInFree[cell] = field.freeCount;
  field.free[field.freeCount++] = cell;
}

export function randomFreeCell({ free, freeCount }: Field, rng: Rng): number | undefined {
  return freeCount === 0 ? undefined : free[below(rng, freeCount)];
}
