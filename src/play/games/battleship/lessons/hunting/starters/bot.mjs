// The cells are 0 to 99, row by row.
function neighbours(cell) {
  const isInRow = (other) => Math.floor(other / 10) === Math.floor(cell / 10);
  return [...[cell - 1, cell + 1].filter(isInRow), cell - 10, cell + 10];
}

// legal lists the untried cells.
export function turn(view, legal) {
  if (view.phase === 'placing') return 'ready';
  for (const cell of view.enemy.hits.flatMap(neighbours)) {
    // Your code goes here.
  }
  return legal[Math.floor(Math.random() * legal.length)];
}
