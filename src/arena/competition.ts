import type { Seat } from '../engine/game.ts';
import type { Forfeit } from './referee.ts';
import type { Batch, Pairing } from './schedules.ts';

export const MOST_FORFEITS_IN_A_ROW = 5;

export interface GameResult extends Pairing {
  readonly winners: readonly Seat[];
  /** By seat. There are none after a forfeit. */
  readonly scores: readonly number[];
  /** The game's further figures, by seat. */
  readonly extras?: readonly Readonly<Record<string, number>>[] | undefined;
  /** Whether it was stopped unfinished, and called a draw. */
  readonly isCapped: boolean;
  readonly forfeits: readonly Forfeit[];
}

/** Counts each entrant's forfeits in a row. */
export class ForfeitStreaks {
  readonly #streaks = new Map<number, number>();

  isOut(entrant: number): boolean {
    return (this.#streaks.get(entrant) ?? 0) >= MOST_FORFEITS_IN_A_ROW;
  }

  count({ entrants, forfeits }: GameResult): void {
    // A game that was cut short says nothing about the entrants who did not cut it.
    if (forfeits.length === 0) for (const entrant of entrants) this.#streaks.delete(entrant);
    for (const { seat } of forfeits)
      this.#streaks.set(entrants[seat]!, (this.#streaks.get(entrants[seat]!) ?? 0) + 1);
  }
}

/**
 * Hands out the batches of a schedule and collects their results. It plays nothing itself. Results
 * count in the schedule's order, whatever the order in which they come in.
 */
export class Competition {
  readonly results: GameResult[] = [];
  readonly #schedule: Batch[];
  readonly #streaks = new ForfeitStreaks();
  /** Results that wait for those of an earlier batch. */
  readonly #waiting = new Map<Batch, readonly GameResult[]>();
  #handedOut = 0;
  #counted = 0;

  constructor(schedule: readonly Batch[]) {
    this.#schedule = [...schedule];
  }

  get games(): number {
    return this.#schedule.reduce((sum, batch) => sum + batch.length, 0);
  }

  /** The results, and those that still wait for an earlier batch. */
  get resultsSoFar(): GameResult[] {
    return [this.results, ...this.#waiting.values()].flat();
  }

  /** Extends the schedule, where the next games depend on the results. */
  add(batch: Batch): void {
    this.#schedule.push(batch);
  }

  /** The next batch to play. Batches with an entrant who is out are forfeited on the way. */
  next(): Batch | undefined {
    for (;;) {
      const batch = this.#schedule[this.#handedOut];
      if (!batch) return undefined;
      this.#handedOut++;
      if (!batch[0]!.entrants.some((entrant) => this.#streaks.isOut(entrant))) return batch;
      this.record(batch, []);
    }
  }

  /** A batch has fewer results than games if one of its entrants went out. */
  record(batch: Batch, results: readonly GameResult[]): void {
    this.#waiting.set(batch, results);
    for (let due; this.#waiting.has((due = this.#schedule[this.#counted]!)); this.#counted++) {
      const played = this.#waiting.get(due)!;
      this.#waiting.delete(due);
      due.forEach((pairing, index) => {
        const result = this.#walkover(pairing) ?? played[index]!;
        this.#streaks.count(result);
        this.results.push(result);
      });
    }
  }

  /** Plays the whole schedule, with up to `jobs` batches under way at once. */
  async run(play: (batch: Batch) => Promise<readonly GameResult[]>, jobs = 1): Promise<void> {
    const work = async (): Promise<void> => {
      for (let batch; (batch = this.next());) this.record(batch, await play(batch));
    };
    await Promise.all(Array.from({ length: jobs }, work));
  }

  #walkover(pairing: Pairing): GameResult | undefined {
    const seats = [...pairing.entrants.keys()];
    const out = seats.filter((seat) => this.#streaks.isOut(pairing.entrants[seat]!));
    if (out.length === 0) return undefined;
    const reason = { id: 'bot-out', values: { count: MOST_FORFEITS_IN_A_ROW } };
    return {
      ...pairing,
      winners: seats.filter((seat) => !out.includes(seat)),
      scores: [],
      isCapped: false,
      forfeits: out.map((seat) => ({ seat, move: 0, reason })),
    };
  }
}
