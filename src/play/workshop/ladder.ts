import { computed, signal } from '@preact/signals-core';
import type { GameResult } from '../../arena/competition.ts';
import { type Contest, scaleOf, seatsOf, termsOf } from '../../arena/contest.ts';
import type { Forfeit } from '../../arena/referee.ts';
import { type Standing, standingsOf } from '../../arena/standings.ts';
import { type Fixture, OWN, type Referee } from './jobs.ts';
import type { Program } from './sandbox/interpreter.ts';

export interface LadderRow extends Standing {
  /** The id of a built-in bot. The player's own has none. */
  readonly bot: string | undefined;
}

/** The built-in bots' results in games for one, by game and preset. They need playing only once. */
const rungResults = new Map<string, readonly GameResult[]>();

/** One climb of a game's ladder. A rung that has not played yet counts as unbeaten. */
export class Ladder {
  readonly contest: Contest;
  readonly name: string;
  readonly isRunning = signal(true);
  readonly played = computed(() => this.#own.value.length);
  readonly rows = computed(() => this.#rank([...this.#own.value, ...this.#others.value]));
  /** The first game that the bot forfeited. */
  readonly forfeited = computed((): (Fixture & Forfeit) | undefined => {
    for (const { entrants, forfeits, deal } of this.#own.value) {
      const forfeit = forfeits.find(({ seat }) => entrants[seat] === OWN);
      const opponent = this.#botOf(Math.max(...entrants));
      if (forfeit) return { ...forfeit, deal, opponent };
    }
    return undefined;
  });
  readonly #own = signal<readonly GameResult[]>([]);
  readonly #others = signal<readonly GameResult[]>([]);
  readonly #job = new AbortController();

  constructor(contest: Contest, name: string) {
    this.contest = contest;
    this.name = name;
  }

  get isDuel(): boolean {
    return seatsOf(this.contest) > 1;
  }

  async run(referee: Referee, loading: Promise<Program>): Promise<void> {
    const stop = this.#job.signal;
    try {
      const job = { terms: termsOf(this.contest), program: await loading };
      if (stop.aborted) return;
      await Promise.all([
        referee.climb(job, (result) => (this.#own.value = [...this.#own.value, result]), stop),
        this.isDuel ? undefined : this.#playRungs(referee),
      ]);
    } finally {
      this.stop();
    }
  }

  stop(): void {
    this.#job.abort();
    this.isRunning.value = false;
  }

  async #playRungs(referee: Referee): Promise<void> {
    const terms = termsOf(this.contest);
    const key = JSON.stringify(terms);
    const others = this.#others;
    others.value = rungResults.get(key) ?? [];
    if (rungResults.has(key)) return;
    const add = (result: GameResult): unknown => (others.value = [...others.value, result]);
    await referee.playRungs(terms, add, this.#job.signal);
    rungResults.set(key, others.value);
  }

  #botOf(entrant: number): string | undefined {
    return this.contest.arena.ladder[entrant - 1];
  }

  /** Alone, the means decide. In duels, the bot goes below every rung that it has not beaten. */
  #rank(results: readonly GameResult[]): LadderRow[] {
    const { contest } = this;
    const byMean = standingsOf(contest.arena.ladder.length + 1, results, scaleOf(contest)).map(
      (standing) => ({ ...standing, bot: this.#botOf(standing.entrant) }),
    );
    const byRung = byMean.toSorted((one, other) => other.entrant - one.entrant);
    const own = byRung.pop()!;
    if (this.isDuel) {
      const place = byRung.filter(({ wins, losses }) => wins >= losses).length;
      return byRung.toSpliced(place, 0, own).map((row, at) => ({ ...row, rank: at + 1 }));
    }
    const waiting = byRung.filter(({ games }) => games === 0);
    return [
      ...waiting.map((row, at) => ({ ...row, rank: at + 1 })),
      ...byMean
        .filter((row) => !waiting.includes(row))
        .map((row) => ({ ...row, rank: row.rank + waiting.length })),
    ];
  }
}
