// below(3) is 0, 1 or 2.
const below = (limit) => Math.floor(Math.random() * limit);

function shuffle(cards) {
  for (let place = cards.length - 1; place >= 0; place--) {
    const other = below(cards.length);
    [cards[place], cards[other]] = [cards[other], cards[place]];
  }
  return cards;
}

export const turn = (view) => view.packs.map(shuffle);
