// A bot for Pegs.
//   view.rows  the board, with "o" for a peg and "." for an empty hole
// An action is a jump such as "e3-e5". Columns are letters from the left, and rows count from 1.

// Called for each move. `legal` lists the actions open to you.
export function turn(view, legal) {
  const middle = Math.floor(view.width / 2);
  const costs = legal.map((jump) => {
    const [x, y] = ['abcdefghi'.indexOf(jump[3]), Number(jump[4]) - 1];
    return Math.abs(x - middle) + Math.abs(y - middle) + Math.random();
  });

  // Next step: play each jump on a copy of the board, and keep the pegs together.
  return legal[costs.indexOf(Math.min(...costs))];
}
