// Pairs. An action is the cell of a card; a turn is two.
//   view.cards: the pair of each card seen, or null
//   view.first: your first cell in this turn, or null

// Called for each move. `legal` lists your options.
export function turn(view, legal) {
  const { cards, first } = view;
  if (first !== null && cards[first] !== null) {
    const partner = legal.find((cell) => cards[cell] === cards[first]);
    if (partner !== undefined) return { action: partner, say: 'I know this one' };
  }

  // Next step: begin with a pair that you know.
  return legal[Math.floor(Math.random() * legal.length)];
}
