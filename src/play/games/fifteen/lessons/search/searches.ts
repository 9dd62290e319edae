// Plain searches, which are slower than the game's own on purpose.
import { BLANK, isSolved, type Tiles } from '../../../../../games/fifteen/board.ts';
import { BESIDE, SIDE, swapped } from '../boards.ts';

/** A position that a search has looked at. */
export interface Look {
  readonly tiles: Tiles;
  /** How many moves it is from the start. */
  readonly depth: number;
  /** In a search with an estimate, the most moves that it now allows. */
  readonly limit?: number;
  readonly estimate?: number;
}

export function distanceHome(tile: number, cell: number): number {
  if (tile === BLANK) return 0;
  const rows = Math.floor(cell / SIDE) - Math.floor((tile - 1) / SIDE);
  return Math.abs(rows) + Math.abs((cell % SIDE) - ((tile - 1) % SIDE));
}

export function distancesOf(tiles: Tiles): number {
  return tiles.reduce((sum, tile, cell) => sum + distanceHome(tile, cell), 0);
}

/** Its last look is at the solved board. */
export function* breadthFirst(start: Tiles): Generator<Look> {
  const keyOf = (tiles: Tiles): string => String.fromCharCode(...tiles);
  const seen = new Set([keyOf(start)]);
  for (let depth = 0, level = [start]; ; depth++) {
    const next: Tiles[] = [];
    for (const tiles of level) {
      yield { tiles, depth };
      if (isSolved(tiles)) return;
      const gap = tiles.indexOf(BLANK);
      for (const cell of BESIDE[gap]!) {
        const moved = swapped(tiles, gap, cell);
        if (seen.size < seen.add(keyOf(moved)).size) next.push(moved);
      }
    }
    level = next;
  }
}

/** IDA*. Its last look is at the solved board. */
export function* deepening(start: Tiles): Generator<Look> {
  // Every solution of a board has an odd length, or every one an even length.
  for (let limit = distancesOf(start); ; limit += 2) {
    const open = [{ tiles: start, depth: 0, lastGap: -1 }];
    for (let top = open.pop(); top; top = open.pop()) {
      const { tiles, depth, lastGap } = top;
      const estimate = distancesOf(tiles);
      yield { tiles, depth, limit, estimate };
      if (estimate === 0) return;
      if (depth + estimate > limit) continue;
      const gap = tiles.indexOf(BLANK);
      for (const cell of BESIDE[gap]!)
        if (cell !== lastGap)
          open.push({ tiles: swapped(tiles, gap, cell), depth: depth + 1, lastGap: gap });
    }
  }
}
