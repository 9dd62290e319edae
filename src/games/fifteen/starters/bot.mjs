// A bot for Fifteen. Cells count from 0, row by row from the top left.
//   view.tiles  the tile in each cell, with 0 for the gap; tile 1 belongs in cell 0
//   view.gap    the cell of the gap
// An action is the cell of a tile to slide.
const choice = (list) => list[Math.floor(Math.random() * list.length)];

// Called for each move. `legal` lists the actions open to you.
export function turn(view, legal) {
  const { tiles, gap, width } = view;
  const distance = (a, b) =>
    Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
  const beside = legal.filter((cell) => distance(cell, gap) === 1);
  const comesCloser = (cell) => distance(gap, tiles[cell] - 1) < distance(cell, tiles[cell] - 1);

  // Next step: one move ahead is too few. Search several, or finish one row at a time.
  const good = beside.filter(comesCloser);
  return choice(good.length > 0 && Math.random() < 0.8 ? good : beside);
}
