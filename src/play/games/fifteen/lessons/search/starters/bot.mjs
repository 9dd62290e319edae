const placeOf = (cell) => [Math.floor(cell / 4), cell % 4];

// At least how many moves are left?
export function turn({ tiles }) {
  let estimate = 0;
  for (const [cell, tile] of tiles.entries()) {
    if (tile === 0) continue; // The gap.
    const [row, column] = placeOf(cell);
    const [homeRow, homeColumn] = placeOf(tile - 1);
    if (row !== homeRow || column !== homeColumn) {
      estimate += 1; // Change this line.
    }
  }
  return estimate;
}
