// Who meets whom in the next round of a room, where people come and go.
import { range } from '../engine/grid.ts';
import type { Pairing } from './schedules.ts';

/** The entrants of each match, by seat. An entrant alone in a league has a bye. */
export type Groups = number[][];

/** The search for pairs that have not met gives up after this many steps. */
const MOST_STEPS = 20_000;

function haveMet(played: readonly Pairing[], group: readonly number[]): boolean {
  return played.some(
    ({ entrants }) =>
      entrants.length === group.length && group.every((one) => entrants.includes(one)),
  );
}

/** Whoever has started less often takes the first seat. */
function seatFairly(groups: Groups, played: readonly Pairing[]): Groups {
  const starts = (entrant: number): number =>
    played.filter(({ entrants }) => entrants.length > 1 && entrants[0] === entrant).length;
  return groups.map((group) => group.toSorted((one, other) => starts(one) - starts(other)));
}

/** The rounds of the circle method, in which everyone meets everyone once. */
function circleRounds(entrants: readonly number[]): Groups[] {
  const places = entrants.length + (entrants.length % 2);
  const ring = places - 1;
  return range(ring).map((turn) =>
    range(places / 2).map((step) =>
      [(turn + step) % ring, step === 0 ? ring : (turn + ring - step) % ring].flatMap(
        (place) => entrants[place] ?? [],
      ),
    ),
  );
}

/** The round of a round robin that repeats least, or undefined once all have met. */
export function roundRobinRound(
  entrants: readonly number[],
  played: readonly Pairing[],
): Groups | undefined {
  const repeats = (groups: Groups): number => groups.filter((each) => haveMet(played, each)).length;
  const best = circleRounds(entrants.toSorted((one, other) => one - other))
    .filter((groups) => groups.some((group) => group.length > 1 && !haveMet(played, group)))
    .sort((one, other) => repeats(one) - repeats(other))[0];
  return best && seatFairly(best, played);
}

/** Pairs neighbours in the standings who have not met. The lowest who has had no bye gets one. */
export function swissRound(ranked: readonly number[], played: readonly Pairing[]): Groups {
  const bye =
    ranked.length % 2 === 1
      ? [ranked.findLast((entrant) => !haveMet(played, [entrant])) ?? ranked.at(-1)!]
      : [];
  const playing = ranked.filter((entrant) => entrant !== bye[0]);
  let steps = 0;
  const pairUp = ([first, ...rest]: number[]): Groups | undefined => {
    if (first === undefined) return [];
    for (const other of rest) {
      if (++steps > MOST_STEPS) break;
      const pairs = !haveMet(played, [first, other]) && pairUp(rest.filter((one) => one !== other));
      if (pairs) return [[first, other], ...pairs];
    }
    return undefined;
  };
  const pairs =
    pairUp(playing) ?? range(playing.length / 2).map((at) => playing.slice(2 * at, 2 * at + 2));
  return seatFairly(bye.length > 0 ? [...pairs, bye] : pairs, played);
}

/** Seats neighbours in the standings at as few tables as possible, of nearly equal size. */
export function tableRound(ranked: readonly number[], mostSeats: number): Groups {
  const tables = Math.ceil(ranked.length / mostSeats);
  const edge = (table: number): number => Math.round((table * ranked.length) / tables);
  // Everyone keeps their seat, and so their colour, for as long as the table stays the same.
  return range(tables).map((table) =>
    ranked.slice(edge(table), edge(table + 1)).sort((one, other) => one - other),
  );
}
