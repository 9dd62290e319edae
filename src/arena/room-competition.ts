import { MORE_POINTS } from '../engine/arena.ts';
import type { Terms } from '../engine/room-terms.ts';
import { sum } from '../engine/sum.ts';
import { Competition, type GameResult } from './competition.ts';
import type { Contest } from './contest.ts';
import { type Groups, roundRobinRound, swissRound, tableRound } from './pairings.ts';
import type { Batch } from './schedules.ts';
import { talliesOf } from './standings.ts';

const MOST_IN_ROUND_ROBIN = 8;
/** A series that nobody wins ends after this many rounds for each win that it needs. */
const MOST_ROUNDS_PER_WIN = 8;

/** An entrant's place in a game. Entrants that nothing separates share a rank. */
export interface Placing {
  readonly entrant: number;
  readonly rank: number;
  readonly score: number;
  readonly progress?: number | undefined;
}

/** Entrants are compared by each of the `keys` in turn, where more is better. */
type Unranked = Omit<Placing, 'rank'> & { readonly keys: readonly number[] };

function ranked(lines: Unranked[]): Placing[] {
  const compare = (one: Unranked, other: Unranked): number =>
    one.keys.map((key, index) => other.keys[index]! - key).find(Boolean) ?? 0;
  let rank = 0;
  return lines.sort(compare).map((line, index) => {
    if (index === 0 || compare(lines[index - 1]!, line) !== 0) rank = index + 1;
    return { entrant: line.entrant, rank, score: line.score, progress: line.progress };
  });
}

/** The share of the others at a table that a seat has done better than. */
function shareBeaten({ extras = [] }: GameResult, seat: number): number {
  const own = extras[seat]!['merit']!;
  return extras.filter(({ merit }) => merit! < own).length / (extras.length - 1);
}

/** The number of rounds of a league that begins with this many entrants. */
export function leagueRounds(entrants: number): number {
  if (entrants > MOST_IN_ROUND_ROBIN) return Math.ceil(Math.log2(entrants));
  return entrants - 1 + (entrants % 2);
}

/**
 * One game of a room as a `Competition`, whose schedule grows round by round. It says who meets
 * whom next, and ranks the entrants. It plays nothing itself.
 */
export class RoomCompetition {
  readonly #contest: Contest;
  readonly #terms: Terms;
  readonly #competition = new Competition([]);
  readonly #underWay = new Map<number, Batch>();

  constructor(contest: Contest, terms: Terms) {
    this.#contest = contest;
    this.#terms = terms;
  }

  /** What the scores count. */
  get unit(): string {
    const { room, setup } = this.#contest;
    if (this.#terms.format === 'race') return room!.race.scale(setup).unit;
    return this.#terms.format === 'table' && room!.table!.isSeries ? 'wins' : 'points';
  }

  /**
   * The matches of a round, counted from 0, or undefined if the game is over. `starters` is the
   * number of entrants in the first round.
   */
  nextRound(present: readonly number[], round: number, starters: number): Groups | undefined {
    const { format, firstTo } = this.#terms;
    if (format === 'race') return round === 0 ? present.map((entrant) => [entrant]) : undefined;
    if (present.length < 2) return undefined;
    const standings = this.standings();
    const order = [...new Set([...standings.map(({ entrant }) => entrant), ...present])].filter(
      (entrant) => present.includes(entrant),
    );
    if (format === 'table') {
      const { mostSeats, isSeries } = this.#contest.room!.table!;
      const isOver = isSeries
        ? (standings[0]?.score ?? 0) >= firstTo || round >= firstTo * MOST_ROUNDS_PER_WIN
        : round > 0;
      return isOver ? undefined : tableRound(order, mostSeats);
    }
    if (round >= leagueRounds(starters)) return undefined;
    const played = this.#competition.resultsSoFar;
    return starters > MOST_IN_ROUND_ROBIN
      ? swissRound(order, played)
      : roundRobinRound(present, played);
  }

  begin(match: number, entrants: readonly number[]): void {
    this.#competition.add([{ entrants, deal: match }]);
    this.#underWay.set(match, this.#competition.next()!);
  }

  /** The result's `deal` is the number of its match. */
  record(result: GameResult): void {
    this.#competition.record(this.#underWay.get(result.deal)!, [result]);
    this.#underWay.delete(result.deal);
  }

  /** From the best down. `provisional` has the races that are under way, as they stand. */
  standings(
    provisional: readonly GameResult[] = [],
    counts = (_entrant: number): boolean => true,
  ): Placing[] {
    const results = [...this.#competition.resultsSoFar, ...provisional];
    const { format } = this.#terms;
    const lines =
      format === 'race'
        ? results.map((result) => this.#raceLine(result))
        : format === 'table'
          ? this.#tableLines(results)
          : this.#leagueLines(results);
    return ranked(lines.filter(({ entrant }) => counts(entrant)));
  }

  /** Those who have reached the goal rank by score and then by time, and the others by progress. */
  #raceLine({ entrants: [entrant], scores: [score = 0], extras, isCapped }: GameResult): Unranked {
    const { room, setup } = this.#contest;
    const { progress, ms = 0 } = extras![0]!;
    const sign = room!.race.scale(setup).better === 'more' ? 1 : -1;
    const isTimed = progress === undefined ? sign < 0 && !isCapped : progress === 1;
    const keys = [progress ?? 0, sign * score, isTimed ? -ms : -Number.MAX_SAFE_INTEGER];
    return { entrant: entrant!, score, progress, keys };
  }

  /** A win or a bye is a point, and a draw half. A tie goes to whoever met the stronger opponents. */
  #leagueLines(results: readonly GameResult[]): Unranked[] {
    const entrants = 1 + Math.max(-1, ...results.flatMap((result) => result.entrants));
    const tallies = talliesOf(entrants, results, MORE_POINTS);
    const points = tallies.map(({ wins, draws }) => wins + draws / 2);
    return tallies
      .filter(({ games }) => games > 0)
      .map(({ entrant, points: taken }) => {
        const opponents = results
          .filter((result) => result.entrants.includes(entrant))
          .flatMap((result) => result.entrants.filter((other) => other !== entrant));
        const score = points[entrant]!;
        const met = sum(opponents.map((other) => points[other]!));
        const beaten = sum(taken.map((share, other) => share * points[other]!));
        return { entrant, score, keys: [score, met, beaten] };
      });
  }

  /** A series counts the rounds that were won, and a single match the game's own score. */
  #tableLines(results: readonly GameResult[]): Unranked[] {
    const { isSeries } = this.#contest.room!.table!;
    return [...new Set(results.flatMap(({ entrants }) => entrants))].map((entrant) => {
      const total = (figure: (result: GameResult, seat: number) => number): number =>
        sum(
          results.map((result) => {
            const seat = result.entrants.indexOf(entrant);
            return seat < 0 ? 0 : figure(result, seat);
          }),
        );
      const wins = total(({ winners }, seat) => Number(winners.includes(seat)));
      const score = isSeries ? wins : total(({ scores }, seat) => scores[seat] ?? 0);
      return { entrant, score, keys: [wins, total(shareBeaten), score] };
    });
  }
}
