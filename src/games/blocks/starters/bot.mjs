// Blocks. An action is a place; Octet steers the piece there.
// Its "cells" are four points [x, y]. A larger y is lower.
//   view.rows: the well; "#" is a filled cell

// Called for each piece. `legal` lists its places.
export function turn(view, legal) {
  const depths = legal.map((place) => place.cells.reduce((sum, [, y]) => sum + y, 0));

  // Next step: avoid covering empty cells.
  return legal[depths.indexOf(Math.max(...depths))];
}
