// An online match can end without its rules: by resigning, by a claim, or by the turn clock.
import type { Game, GameTypes, Result, Seat } from './game.ts';
import { Match } from './match.ts';
import type { Replay } from './replay.ts';

export const FORFEITS = ['resigned', 'abandoned', 'overtime'] as const;
const SEATS = [0, 1];

export function isForfeit(result: Result | undefined): boolean {
  return FORFEITS.some((ending) => ending === result?.ending);
}

/** The rules give no score, so it counts as a walkover does: 1 for the winner and 0 for the loser. */
export function forfeitBy(ending: string, losers: readonly Seat[]): Result {
  const scores = SEATS.map((seat) => Number(!losers.includes(seat)));
  return { ending, winners: SEATS.filter((seat) => !losers.includes(seat)), scores };
}

/** The match of a replay that ends in a forfeit. It has that result once all else has been played. */
export class ForfeitedMatch<K extends GameTypes> extends Match<K> {
  readonly #replay: Replay;

  constructor(game: Game<K>, replay: Replay) {
    super(game, replay.setup, replay.seed);
    this.#replay = replay;
  }

  override get result(): Result | undefined {
    const { log, time, result } = this.#replay;
    // While a clock runs, the ticks after the last input belong to the match too.
    const isAtEnd = this.log.length === log.length && this.nextTickAt > time;
    if (super.result || !isAtEnd) return super.result;
    const { ending, winners } = result!;
    return forfeitBy(ending, ending === 'overtime' ? super.toAct : [winners[0] === 0 ? 1 : 0]);
  }

  override get toAct(): readonly Seat[] {
    return this.result ? [] : super.toAct;
  }

  override act(seat: Seat, action: unknown): ReturnType<Match<K>['act']> {
    return this.result ? { id: 'game-over' } : super.act(seat, action);
  }
}
