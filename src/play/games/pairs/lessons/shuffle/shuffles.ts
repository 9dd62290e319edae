import { range } from '../../../../../engine/grid.ts';
import { below, type Rng, shuffle } from '../../../../../engine/random.ts';

export const METHODS = ['fair', 'naive'] as const;
export type Method = (typeof METHODS)[number];

export const letterOf = (card: number): string => String.fromCharCode(65 + card);
export const wordOf = (cards: readonly number[]): string => cards.map(letterOf).join('');

/** One swap: the place whose turn it is, and how many places from the left it may swap with. */
export interface Turn {
  readonly place: number;
  readonly choices: number;
}

/** All that the two methods differ in. */
export function turnsOf(method: Method, count: number): Turn[] {
  const places = range(count).reverse();
  return method === 'fair'
    ? places.slice(0, -1).map((place) => ({ place, choices: place + 1 }))
    : places.map((place) => ({ place, choices: count }));
}

export function waysOf(turns: readonly Turn[]): number {
  return turns.reduce((ways, { choices }) => ways * choices, 1);
}

/** The order of all the cards after one swap for each of `picks`. */
export function dealt(count: number, picks: readonly number[]): number[] {
  const cards = range(count);
  picks.forEach((other, turn) => {
    const place = count - 1 - turn;
    [cards[place], cards[other]] = [cards[other]!, cards[place]!];
  });
  return cards;
}

export function rolled(turns: readonly Turn[], rng: Rng): number[] {
  return turns.map(({ choices }) => below(rng, choices));
}

/** The fair one is the game's own. */
export function shuffled(method: Method, count: number, rng: Rng): number[] {
  if (method === 'fair') return shuffle(rng, range(count));
  return dealt(count, rolled(turnsOf(method, count), rng));
}

/** Every way that the dice can fall. */
export function allPicks(turns: readonly Turn[]): number[][] {
  return turns.reduce<number[][]>(
    (all, { choices }) => all.flatMap((picks) => range(choices).map((pick) => [...picks, pick])),
    [[]],
  );
}

export function allOrders(count: number): string[] {
  return allPicks(turnsOf('fair', count))
    .map((picks) => wordOf(dealt(count, picks)))
    .sort();
}
