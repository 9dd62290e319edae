// What the lessons of Fifteen share. Their boards are all 4 × 4.
import { DIRECTIONS, neighbour, range } from '../../../../engine/grid.ts';
import { Problem } from '../../../../engine/message.ts';
import { pick } from '../../../../engine/random.ts';
import { seeded } from '../../../../engine/seed.ts';
import { BLANK, faultOf, ordered, type Tiles } from '../../../../games/fifteen/board.ts';
import { slide, type State } from '../../../../games/fifteen/rules.ts';
// Without this, the bundler would split the game's files, and make its first visit larger.
import '../../../../games/fifteen/index.ts';

export const SIDE = 4;
export const GRID = { width: SIDE, height: SIDE };
export const SOLVED: Tiles = ordered(SIDE);

/** The cells beside each cell. */
export const BESIDE = range(SOLVED.length).map((cell) =>
  DIRECTIONS.flatMap((way) => neighbour(GRID, cell, way) ?? []),
);

export const writeTiles = (tiles: Tiles): string => tiles.join('-');

/** Throws a Problem unless the text has each tile once. The board may be unsolvable. */
export function readTiles(text: string): Tiles {
  if (!/^\d{1,3}(-\d{1,3})*$/.test(text)) throw new Problem('position-damaged');
  const tiles = text.split('-').map(Number);
  if (tiles.length !== SOLVED.length)
    throw new Problem('board-not-fifteen', { count: tiles.length });
  const fault = faultOf(tiles);
  if (fault && fault.id !== 'board-unsolvable') throw fault;
  return tiles;
}

/** The board after a tap on a cell, if the game's rules allow it. */
export function slid(tiles: Tiles, cell: number): Tiles | undefined {
  const state: State = { tiles: [...tiles], scrambling: false, walk: 0, moves: 0, events: [] };
  return slide(state, cell) ? undefined : state.tiles;
}

export function swapped(tiles: Tiles, one: number, other: number): Tiles {
  return tiles.with(one, tiles[other]!).with(other, tiles[one]!);
}

/** The cells of a random walk of the gap, which never turns straight back. */
export function walkFrom(tiles: Tiles, length: number, seed: string): number[] {
  const rng = seeded(seed);
  const cells = [tiles.indexOf(BLANK)];
  while (cells.length <= length) {
    const onward = BESIDE[cells.at(-1)!]!.filter((cell) => cell !== cells.at(-2));
    cells.push(pick(rng, onward));
  }
  return cells.slice(1);
}

export function mixed(length: number, seed: string): Tiles {
  return walkFrom(SOLVED, length, seed).reduce((tiles, cell) => slid(tiles, cell)!, SOLVED);
}
