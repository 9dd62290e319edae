import { range } from '../engine/grid.ts';

/** One game of a competition. */
export interface Pairing {
  /** The entrant in each seat, by its index. */
  readonly entrants: readonly number[];
  /** Games with the same number have the same seed. */
  readonly deal: number;
}

/**
 * Games that the same entrants play one after another. A bot's program lives for one batch, and no
 * batch has a deal twice, so a bot cannot remember where a deal's ships were. It also makes the
 * results independent of how many batches are played at once.
 */
export type Batch = readonly Pairing[];

/** Longer runs of games are split, so that a few entrants still use all cores. */
const BATCH_GAMES = 25;

function split(games: Pairing[], size: number): Batch[] {
  return range(Math.ceil(games.length / size)).map((at) => games.slice(at * size, (at + 1) * size));
}

/** All entrants play in every game, and take turns to start. Each game is a new deal. */
export function series(entrants: number, games: number): Batch[] {
  const seatsFor = (deal: number): number[] =>
    range(entrants).map((seat) => (seat + deal) % entrants);
  return [range(games).map((deal) => ({ entrants: seatsFor(deal), deal }))];
}

/** Every entrant plays the same deals alone. */
export function solos(entrants: number, games: number, size = BATCH_GAMES): Batch[] {
  return interleave(
    range(entrants).map((entrant) =>
      split(
        range(games).map((deal) => ({ entrants: [entrant], deal })),
        size,
      ),
    ),
  );
}

/** Every two entrants play the same deals, each from both seats. */
export function roundRobin(entrants: number, games: number, size = BATCH_GAMES): Batch[] {
  const run = (seats: number[], deals: number): Batch[] =>
    split(
      range(deals).map((deal) => ({ entrants: seats, deal })),
      size,
    );
  // Going by the distance between two entrants spreads each one's games over the whole league.
  const pairs = range(entrants - 1).flatMap((gap) =>
    range(entrants - 1 - gap).map((first) => {
      const pair = [first, first + gap + 1];
      // Of an odd number of games, the first of a pair starts one more. So that role alternates.
      return gap % 2 === 0 ? pair : pair.reverse();
    }),
  );
  return interleave(
    pairs.flatMap((pair) => [
      run(pair, Math.ceil(games / 2)),
      run(pair.toReversed(), Math.floor(games / 2)),
    ]),
  );
}

/** Takes a batch from each list in turn, so that the standings so far are always fair. */
export function interleave(lists: readonly (readonly Batch[])[]): Batch[] {
  const longest = lists.reduce((most, list) => Math.max(most, list.length), 0);
  return range(longest).flatMap((at) => lists.flatMap((list) => list.slice(at, at + 1)));
}
