import { batch, computed, signal } from '@preact/signals-core';
import type { Definition } from '../../engine/definition.ts';
import type { Messages } from '../../i18n/messages.ts';
import { freshSeed, type GameChoice } from '../choice.ts';
import type { Offer, StartWorker, TournamentTerms } from './requests.ts';
import { ResultsView } from './results-view.ts';
import type { Results } from './results.ts';
import { TournamentForm } from './tournament-form.ts';

export interface TournamentContext {
  readonly definition: Definition;
  readonly messages: Messages;
  readonly startWorker: StartWorker;
  /** The player's last choice under New game. */
  readonly choice: GameChoice;
  /** Without it, each tournament gets a fresh seed. */
  readonly seed?: string | undefined;
}

export type Status = 'idle' | 'running' | 'finished' | 'stopped' | 'failed';

/** A tournament between a game's built-in bots: its form, its progress and its results. */
export class TournamentScreen {
  readonly form: TournamentForm;
  readonly #context: TournamentContext;
  readonly #status = signal<Status>('idle');
  readonly #terms = signal<TournamentTerms | undefined>(undefined);
  readonly #results = signal<Results | undefined>(undefined);
  /** The score that is read off. It is no bin, since the bins widen as higher scores come in. */
  readonly #limit = signal<number | undefined>(undefined);
  #endWorker: (() => void) | undefined;

  readonly view = computed(() => {
    const results = this.#results.value;
    if (!results) return undefined;
    const { bots } = this.form;
    const entrants = this.#terms.value!.bots.map((id) => {
      const colour = bots.findIndex((bot) => bot.id === id);
      return { name: bots[colour]!.name, colour };
    });
    return new ResultsView(this.#context.messages, entrants, results);
  });

  /** Rejects if the worker cannot be started. */
  static open(context: TournamentContext): Promise<TournamentScreen> {
    const { definition, choice, startWorker } = context;
    return new Promise((resolve, reject) => {
      const end = startWorker({ kind: 'offer', game: definition.rules.id, choice }, (reply) => {
        end();
        if (reply.kind === 'offer') resolve(new TournamentScreen(context, reply.offer));
        else reject(new Error('The tournament’s worker failed'));
      });
    });
  }

  private constructor(context: TournamentContext, offer: Offer) {
    this.#context = context;
    this.form = new TournamentForm(context.definition, context.messages, offer);
  }

  get status(): Status {
    return this.#status.value;
  }

  get progress(): { played: number; rounds: number } {
    return { played: this.#results.value?.played ?? 0, rounds: this.#terms.value?.rounds ?? 0 };
  }

  get statusText(): string {
    const { played, rounds } = this.progress;
    const shown = this.status === 'running' ? played + 1 : played;
    return this.#context.messages.text(`tournament-${this.status}`, { played: shown, rounds });
  }

  /** The bin that is read off the histogram. */
  get limit(): number | undefined {
    const [view, score] = [this.view.value, this.#limit.value];
    if (!view || score === undefined) return undefined;
    return Math.min(view.lastBin, Math.round(score / view.results.histogram.step));
  }

  readOff(bin: number | undefined): void {
    const view = this.view.value;
    this.#limit.value =
      view && bin !== undefined
        ? Math.max(0, Math.min(view.lastBin, bin)) * view.results.histogram.step
        : undefined;
  }

  /** The first step goes to the middle of the histogram. */
  moveLimit(by: number): void {
    const { limit } = this;
    this.readOff(limit === undefined ? (this.view.value?.lastBin ?? 0) >> 1 : limit + by);
  }

  start(): void {
    if (this.form.error) return;
    const { seed = freshSeed(), startWorker } = this.#context;
    const terms = this.form.termsWith(seed);
    this.close();
    batch(() => {
      this.#terms.value = terms;
      this.#results.value = undefined;
      this.#limit.value = undefined;
      this.#status.value = 'running';
    });
    this.#endWorker = startWorker({ kind: 'play', terms }, (reply) => {
      // A reply may have been on its way when its worker was ended.
      if (this.status !== 'running' || this.#terms.value !== terms) return;
      if (reply.kind !== 'results') return this.#end('failed');
      batch(() => {
        this.#results.value = reply.results;
        if (reply.results.played === terms.rounds) this.#end('finished');
      });
    });
  }

  /** Keeps the results so far. */
  stop(): void {
    if (this.status === 'running') this.#end('stopped');
  }

  close(): void {
    this.#endWorker?.();
    this.#endWorker = undefined;
  }

  #end(status: Status): void {
    this.close();
    this.#status.value = status;
  }
}
