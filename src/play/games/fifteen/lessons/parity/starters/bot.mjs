// Can this board be solved? The tiles go row by row, and the gap is 0.
export function turn({ tiles }) {
  const gapRow = Math.floor(tiles.indexOf(0) / 4); // The top row is 0.
  let total = 0;
  for (const [at, tile] of tiles.entries()) {
    for (const later of tiles.slice(at + 1)) {
      if (later > 0 && later < tile) total += 1;
    }
  }
  // Your code goes here.
  return total % 2 === 0;
}
