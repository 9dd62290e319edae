// A bot for Battleship. The cell in column x and row y is y * view.width + x.
//   view.enemy.rows  the enemy's waters: "." untried, "o" a miss, "x" a hit
//   view.enemy.hits  the cells that you have hit
// An action is "ready" while the ships are placed, and then the cell to shoot at.

// Called for each move. `legal` lists the actions open to you.
export function turn(view, legal) {
  if (view.phase === 'placing') return 'ready';

  // Next step: shoot beside a hit.
  return legal[Math.floor(Math.random() * legal.length)];
}
