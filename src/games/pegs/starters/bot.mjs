// Pegs. An action is a jump such as "e3-e5".
// Columns are letters, and rows count from 1 at the top.
//   view.rows: the board; "o" is a peg, "." a hole

// Called for each move. `legal` lists your options.
export function turn(view, legal) {
  const middle = Math.floor(view.width / 2);
  const costs = legal.map((jump) => {
    const [x, y] = ['abcdefghi'.indexOf(jump[3]), Number(jump[4]) - 1];
    return Math.abs(x - middle) + Math.abs(y - middle) + Math.random();
  });

  // Next step: keep the pegs close together.
  return legal[costs.indexOf(Math.min(...costs))];
}
