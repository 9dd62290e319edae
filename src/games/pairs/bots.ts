import type { BotModule, FairBot } from '../../engine/bot.ts';
import { fraction, pick, type Rng } from '../../engine/random.ts';
import type { Card } from './deck.ts';
import type { Pairs, Setup, View } from './rules.ts';

/** The cards that a player remembers, by their places. */
type Memory = Map<number, Card>;

/** How many new cards a turn tries, when no pair is known: Zwick and Paterson's three moves. */
export type Venture = 0 | 1 | 2;

/** The optimal move for two with perfect memories, with n pairs left and k unmatched cards known. */
export function optimalVenture(n: number, k: number): Venture {
  if ((n + k) % 2 === 1 && 3 * k >= 2 * (n + 1)) return 0;
  return (k >= 1 && (n + k) % 2 === 0) || (n === 6 && k === 1) ? 1 : 2;
}

/** Goes through all that was shown before this turn. Each sighting lasts for some turns. */
function recall(view: View, lasts: (sighting: number) => number): Memory {
  const memory: Memory = new Map();
  let turn = 0;
  for (const event of view.events) {
    if (!('cells' in event)) continue;
    turn++;
    event.cells.forEach((cell, side) => {
      if (view.turns - turn < lasts(turn * 2 + side)) memory.set(cell, event.cards[side]!);
      if (event.kind === 'match') memory.delete(cell);
    });
    for (const cell of event.shuffled) memory.delete(cell);
  }
  return memory;
}

function placeOfPartner(memory: Memory, card: Card | undefined): number | undefined {
  if (card === undefined) return undefined;
  return [...memory].find(([, other]) => other === (card ^ 1))?.[0];
}

function ventureOf(setup: Setup, pairsLeft: number, known: number): Venture {
  // Classic cards are shown together: a known one beside a new one is the likeliest match, and
  // shows the opponent least.
  if (setup.style === 'classic') return known > 0 ? 1 : 2;
  return setup.players === 2 ? optimalVenture(pairsLeft, known) : 2;
}

function chooseCard(view: View, memory: Memory, venture: Venture, rng: Rng): number {
  const { marked, places } = view;
  const onTable = [...places.keys()].filter((cell) => places[cell] !== 'empty' && cell !== marked);
  const known = onTable.filter((cell) => memory.has(cell));
  const unknown = onTable.filter((cell) => !memory.has(cell));
  const from = (cells: number[]): number => pick(rng, cells.length > 0 ? cells : onTable);

  if (marked === undefined) {
    const ofPair = known.find((cell) => placeOfPartner(memory, memory.get(cell)) !== undefined);
    return ofPair ?? from(venture === 0 ? known : unknown);
  }
  const last = view.events.at(-1);
  const card = last?.kind === 'turn' ? last.card : memory.get(marked);
  return placeOfPartner(memory, card) ?? from(venture === 2 ? unknown : known);
}

/** A player who keeps each sighting for `meanTurns` on average. */
function remembering(meanTurns: number): FairBot<Pairs> {
  return {
    join({ setup, rng }) {
      const spans: number[] = [];
      const lasts = (sighting: number): number =>
        meanTurns === Infinity
          ? Infinity
          : (spans[sighting] ??= -meanTurns * Math.log(1 - fraction(rng)));

      return (view) => {
        const memory = recall(view, lasts);
        const pairsLeft = view.places.filter((place) => place !== 'empty').length / 2;
        const venture = meanTurns === Infinity ? ventureOf(setup, pairsLeft, memory.size) : 2;
        return chooseCard(view, memory, venture, rng);
      };
    },
  };
}

export const botModule: BotModule<Pairs> = {
  bots: {
    forgetful: remembering(2),
    attentive: remembering(7),
    perfect: remembering(Infinity),
  },
};
