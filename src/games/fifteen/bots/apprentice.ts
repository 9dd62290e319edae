import { BLANK, gridOf, type Tiles } from '../board.ts';
import { neighboursIn } from '../solver/square.ts';

/**
 * The order in which tiles go home: the top row, the left column, and so on inward. The last two
 * of a line go together, since the last cannot be put in alone.
 */
function groupsFor(size: number): number[][] {
  const groups: number[][] = [];
  const addLine = (first: number, stride: number, length: number): void => {
    const line = Array.from({ length }, (_, along) => first + along * stride);
    groups.push(...line.slice(0, -2).map((tile) => [tile]), line.slice(-2));
  };
  for (let ring = 0; ring < size - 2; ring++) {
    const corner = ring * size + ring + 1;
    addLine(corner, 1, size - ring);
    addLine(corner + size, size, size - ring - 1);
  }
  const last = size * size - 1;
  return [...groups, [last - size, last - size + 1, last]];
}

/** The first slide of a shortest way to bring the next tile or two home, whatever it does to the rest. */
export function apprenticeSlide(tiles: Tiles): number | undefined {
  const { width } = gridOf(tiles);
  const groups = groupsFor(width);
  const stage = groups.findIndex((group) => group.some((tile) => tiles[tile - 1] !== tile));
  const group = groups[stage];
  if (!group) return undefined;
  const finished = new Set(
    groups
      .slice(0, stage)
      .flat()
      .map((tile) => tile - 1),
  );
  const neighbours = neighboursIn(width);
  const cells = group.map((tile) => tiles.indexOf(tile));
  const queue = [{ gap: tiles.indexOf(BLANK), cells, first: undefined as number | undefined }];
  const seen = new Set<number>();
  for (const { gap, cells: before, first } of queue) {
    if (before.every((cell, index) => cell === group[index]! - 1)) return first;
    for (const next of neighbours[gap]!) {
      const moved = before.map((cell) => (cell === next ? gap : cell));
      const key = moved.reduce((sum, cell) => sum * tiles.length + cell, next);
      if (finished.has(next) || seen.has(key)) continue;
      seen.add(key);
      queue.push({ gap: next, cells: moved, first: first ?? next });
    }
  }
  return undefined;
}
