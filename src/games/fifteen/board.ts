import { type Direction, type Grid, neighbour, pointOf, range } from '../../engine/grid.ts';
import { Problem } from '../../engine/message.ts';
import { type Rng, shuffle } from '../../engine/random.ts';
import { onlyBoardIn } from './board-text.ts';

export const MIN_SIZE = 3;
export const MAX_SIZE = 6;
export const BLANK = 0;
/** A shorter scramble leaves too easy a board for a record. */
export const FAIR_WALK = 100;

/** The tile in each cell of a square, row by row. */
export type Tiles = readonly number[];

export function gridOf(tiles: Tiles): Grid {
  const size = Math.sqrt(tiles.length);
  return { width: size, height: size };
}

/** A board that was typed in overrules the chosen size. */
export function sizeOf({ size, tiles }: { size: number; tiles?: Tiles | undefined }): number {
  return tiles ? gridOf(tiles).width : size;
}

export function ordered(size: number): number[] {
  return range(size * size).map((cell) => (cell + 1) % (size * size));
}

export function isSolved(tiles: Tiles): boolean {
  return tiles.every((tile, cell) => tile === BLANK || tile === cell + 1);
}

/**
 * Every move is one swap and takes the blank one step. So the number of swaps that would sort the
 * board and the blank's distance from home are both even or both odd, now and for ever.
 */
export function isSolvable(tiles: Tiles): boolean {
  const grid = gridOf(tiles);
  const sorted = tiles.map((tile) => (tile === BLANK ? tiles.length : tile) - 1);
  let swaps = 0;
  for (const cell of sorted.keys()) {
    for (let home = sorted[cell]!; home !== cell; home = sorted[cell]!) {
      [sorted[cell], sorted[home]] = [sorted[home]!, home];
      swaps++;
    }
  }
  const blank = pointOf(grid, tiles.indexOf(BLANK));
  return (swaps + (grid.width - 1 - blank.x) + (grid.height - 1 - blank.y)) % 2 === 0;
}

/** Each board that can be solved, and is not yet, is equally likely. */
export function randomBoard(size: number, rng: Rng): number[] {
  const tiles = ordered(size);
  do shuffle(rng, tiles);
  while (!isSolvable(tiles) || isSolved(tiles));
  return tiles;
}

/** The way that the blank goes to reach a cell in its row or column. */
export function wayTo(tiles: Tiles, cell: number): Direction | undefined {
  const grid = gridOf(tiles);
  const from = pointOf(grid, tiles.indexOf(BLANK));
  const to = pointOf(grid, cell);
  if (cell >= tiles.length || (from.x === to.x) === (from.y === to.y)) return undefined;
  if (from.x === to.x) return to.y < from.y ? 'up' : 'down';
  return to.x < from.x ? 'left' : 'right';
}

export function besideBlank(tiles: Tiles, direction: Direction): number | undefined {
  return neighbour(gridOf(tiles), tiles.indexOf(BLANK), direction);
}

/** Why numbers do not make a puzzle, if they do not. */
export function faultOf(tiles: Tiles): Problem | undefined {
  const count = tiles.length;
  const size = Math.sqrt(count);
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) {
    return new Problem('board-not-square', { count });
  }
  const stray = tiles.find((tile) => !Number.isInteger(tile) || tile < 0 || tile >= count);
  if (stray !== undefined) return new Problem('board-stray', { tile: stray, highest: count - 1 });
  const repeated = tiles.find((tile, cell) => tiles.indexOf(tile) < cell);
  if (repeated !== undefined) {
    const missing = range(count).find((tile) => !tiles.includes(tile))!;
    return new Problem('board-repeats', { tile: repeated, missing });
  }
  return isSolvable(tiles) ? undefined : new Problem('board-unsolvable');
}

/** Reads a board as people type it, or throws a Problem. */
export function parseBoard(text: string): number[] {
  const tiles = onlyBoardIn(text);
  const fault = faultOf(tiles);
  if (fault) throw fault;
  return tiles;
}

/**
 * The board upside down, with its tiles numbered from the other end. Solving that is solving this one
 * for the goal with the gap first, by the opposite moves.
 */
export function turned(tiles: Tiles): number[] {
  return tiles.map((tile) => (tile === BLANK ? BLANK : tiles.length - tile)).reverse();
}
