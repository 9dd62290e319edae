// A bot for Pairs. Cells count from 0, row by row from the top left.
//   view.cards  a number for each card that has been shown, the same for both of a pair, or null
//   view.first  the cell that you have chosen first in this turn, or null
// An action is the cell of a card. A turn is two actions.

// Called for each move. `legal` lists the actions open to you.
export function turn(view, legal) {
  const { cards, first } = view;
  if (first !== null && cards[first] !== null) {
    const partner = legal.find((cell) => cards[cell] === cards[first]);
    if (partner !== undefined) return { action: partner, say: 'I know this one' };
  }

  // Next step: begin with a pair that you know, and otherwise try cards that you have not seen.
  return legal[Math.floor(Math.random() * legal.length)];
}
