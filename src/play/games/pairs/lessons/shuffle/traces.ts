import { range } from '../../../../../engine/grid.ts';
import { seeded } from '../../../../../engine/seed.ts';
import type { Frame } from '../../../../lessons/lesson.ts';
import {
  allOrders,
  allPicks,
  dealt,
  letterOf,
  type Method,
  METHODS,
  rolled,
  shuffled,
  type Turn,
  turnsOf,
  waysOf,
  wordOf,
} from './shuffles.ts';

export const CARDS = 6;
export const FEW_CARDS = 3;
export const RUNS = 100_000;

/** A row of cards in the middle of a shuffle. */
export interface Row {
  readonly cards: readonly number[];
  readonly turns: readonly Turn[];
  /** The places that have been swapped with so far. */
  readonly picks: readonly number[];
  /** The place that has been picked for the next swap. */
  readonly other?: number | undefined;
}

/** How often each card has ended in each place. */
export interface Heat {
  readonly name: Method | 'yours';
  readonly counts: readonly (readonly number[])[];
  readonly runs: number;
}

export interface Scene {
  readonly row?: Row;
  /** For each order, the ways of the dice that lead to it. */
  readonly piles?: Readonly<Record<string, readonly string[]>>;
  readonly latest?: string;
  readonly heats?: readonly Heat[];
}

/** A shuffle with the pupil's own picks. If there is a seed, dice make the rest. */
export function* swaps(
  method: Method,
  own: readonly number[],
  seed?: number,
): Generator<Frame<Scene>> {
  const turns = turnsOf(method, CARDS);
  const dice = seed === undefined ? [] : rolled(turns, seeded(`shuffle/${seed}`));
  const all = [...own, ...dice.slice(own.length)];
  const frame = (made: number, id: string, line: number, other?: number): Frame<Scene> => {
    const picks = all.slice(0, made);
    const cards = dealt(CARDS, picks);
    const place = CARDS - made + Number(line === 3);
    const ways = waysOf(turns.slice(0, made + Number(other !== undefined)));
    const card = letterOf(cards[other ?? 0]!);
    return {
      scene: { row: { cards, turns, picks, other } },
      line,
      say: { id, values: { place, card, order: cards.map(letterOf).join(' ') } },
      variables: { place, ways },
    };
  };
  yield frame(0, 'say-order', 1);
  for (const [made, other] of all.entries()) {
    if (seed !== undefined) yield frame(made, 'say-picked', 2, other);
    yield frame(made + 1, made + 1 === turns.length ? 'say-shuffled' : 'say-order', 3);
  }
}

/** Follows every way that the dice can fall, and piles them up by the order that they make. */
export function* piling(method: Method): Generator<Frame<Scene>> {
  let piles = Object.fromEntries(
    allOrders(FEW_CARDS).map((order): [string, string[]] => [order, []]),
  );
  const all = allPicks(turnsOf(method, FEW_CARDS));
  yield { scene: { piles }, say: { id: 'say-no-ways', values: { ways: all.length } } };
  for (const picks of all) {
    const order = wordOf(dealt(FEW_CARDS, picks));
    const dice = picks.map((pick) => pick + 1).join(' ');
    piles = { ...piles, [order]: [...piles[order]!, dice] };
    yield { scene: { piles, latest: dice }, say: { id: 'say-way', values: { dice, order } } };
  }
}

export function noHeat(name: Heat['name'], count: number): Heat {
  return { name, runs: 0, counts: range(count).map(() => range(count).fill(0)) };
}

export function heated({ name, counts, runs }: Heat, orders: readonly number[][]): Heat {
  const more = counts.map((row) => [...row]);
  for (const order of orders) order.forEach((card, place) => more[card]![place]!++);
  return { name, counts: more, runs: runs + orders.length };
}

export function heatFrame(heats: readonly Heat[]): Frame<Scene> {
  return { scene: { heats }, say: { id: 'say-runs', values: { runs: heats[0]!.runs } } };
}

/** Each frame has a sixth more runs than the one before. */
export function* heating(count: number): Generator<Frame<Scene>> {
  const rng = seeded('shuffle');
  let heats = METHODS.map((method) => noHeat(method, count));
  for (let runs = 0; runs < RUNS; runs = heats[0]!.runs) {
    const batch = range(Math.min(RUNS - runs, Math.ceil((runs + 1) / 6)));
    const run = (method: Method): number[][] => batch.map(() => shuffled(method, count, rng));
    heats = METHODS.map((method, index) => heated(heats[index]!, run(method)));
    yield heatFrame(heats);
  }
}

/** The lowest and the highest share in a heat map, in per cent. */
export function spreadOf({ counts, runs }: Heat): [low: number, high: number] {
  const percent = (count: number): number => Math.round((1000 * count) / Math.max(1, runs)) / 10;
  return [percent(Math.min(...counts.flat())), percent(Math.max(...counts.flat()))];
}
