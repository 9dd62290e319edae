// Battleship. An action is a cell: y * width + x.
//   view.enemy.rows: "." untried, "o" miss, "x" hit
//   view.enemy.hits: the cells that you have hit

// Called for each move. `legal` lists your options.
export function turn(view, legal) {
  if (view.phase === 'placing') return 'ready';

  // Next step: shoot beside a hit.
  return legal[Math.floor(Math.random() * legal.length)];
}
