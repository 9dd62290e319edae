import { type ArenaRules, MORE_POINTS, type ProtocolRules } from '../../engine/arena.ts';
import { pairOf } from './deck.ts';
import { definition } from './index.ts';
import type { Pairs, View } from './rules.ts';

export { room } from './room.ts';

const CAP = 5000;

/** For each place, the number of its card's pair, if that card has been shown there. */
function knownPairs({ places, events }: View): (number | null)[] {
  const known = places.map((): number | null => null);
  let missing = places.filter((place) => place === 'seen').length;
  for (let index = events.length - 1; missing > 0; index--) {
    const event = events[index]!;
    if (!('cells' in event)) continue;
    for (const [side, cell] of event.cells.entries()) {
      if (places[cell] !== 'seen' || known[cell] !== null) continue;
      known[cell] = pairOf(event.cards[side]!);
      missing--;
    }
  }
  const last = events.at(-1);
  if (last?.kind === 'turn') known[last.cell] = pairOf(last.card);
  return known;
}

export const arena: ArenaRules<Pairs> = {
  ladder: ['random', 'forgetful', 'attentive', 'perfect'],
  seat(setup, players) {
    const { style, target } = setup;
    const isChosen = players === setup.players || target !== definition.presets[style]!.target;
    if (players <= 2 || style !== 'classic' || isChosen) return { ...setup, players };
    // The game stays about as long as one for two.
    return { ...setup, players, target: Math.ceil((2 * target) / players) };
  },
  cap: () => CAP,
  scale: ({ players }) =>
    players > 1 ? MORE_POINTS : { unit: 'turns', better: 'less', worst: CAP / 2 },
  score({ view: { scores, turns, cards }, seat }) {
    if (scores.length > 1) return scores[seat]!;
    return cards ? turns : CAP / 2;
  },
  tournament: { rounds: 100 },
};

export const protocol: ProtocolRules<Pairs> = {
  view: ({ view }) => ({
    width: view.width,
    height: view.height,
    places: view.places,
    cards: knownPairs(view),
    first: view.marked ?? null,
    scores: view.scores,
  }),
  // Taking a mark back is left out, since it only wastes a move.
  legal: ({ view: { places, marked } }) =>
    [...places.keys()].filter((cell) => places[cell] !== 'empty' && cell !== marked),
};
