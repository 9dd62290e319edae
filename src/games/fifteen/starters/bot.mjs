// Fifteen. An action is the cell of a tile to slide.
// Cells count from 0, row by row. Tile 1 belongs in cell 0.
//   view.tiles: the tile in each cell; 0 is the gap
const choice = (list) => list[Math.floor(Math.random() * list.length)];

// Called for each move. `legal` lists your options.
export function turn(view, legal) {
  const { tiles, gap, width } = view;
  const distance = (a, b) =>
    Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
  const beside = legal.filter((cell) => distance(cell, gap) === 1);
  const comesCloser = (cell) => distance(gap, tiles[cell] - 1) < distance(cell, tiles[cell] - 1);

  // Next step: look more than one move ahead.
  const good = beside.filter(comesCloser);
  return choice(good.length > 0 && Math.random() < 0.8 ? good : beside);
}
