import { batch, computed, type Signal, signal } from '@preact/signals-core';
import { type Contest, loadContest, seated, seatsOf, termsOf } from '../../arena/contest.ts';
import { Problem } from '../../engine/message.ts';
import type { ScreenContext } from '../screens/front-end.ts';
import { BotLibrary } from './bot-library.ts';
import { BotRun } from './bot-run.ts';
import type { Fixture, Referee } from './jobs.ts';
import { Ladder } from './ladder.ts';
import type { Language, Program } from './sandbox/interpreter.ts';
import type { StartThread } from './sandbox/sandbox.ts';

/** Everyone gets the same deals, so a change in the result comes from a change in the code. */
const SEED = 'workshop';
export const MAX_DEAL = 9999;

/** How the front end runs code. */
export interface Runtime {
  readonly referee: Referee;
  readonly startThread: StartThread;
  loadInterpreter(language: Language): Promise<WebAssembly.Module>;
}

export function canSeat(contest: Contest, bots: number): boolean {
  try {
    return seatsOf(seated(contest, bots)) === bots;
  } catch (error) {
    if (error instanceof Problem) return false;
    throw error;
  }
}

function usualOpponent(contest: Contest): string | undefined {
  return seatsOf(contest) > 1 ? contest.arena.ladder[1] : undefined;
}

/** The view model of the workshop. Nothing runs until the player asks for it. */
export class WorkshopScreen {
  readonly library: BotLibrary;
  readonly runtime: Runtime;
  readonly contest: Signal<Contest>;
  readonly fixture: Signal<Fixture>;
  /** The game on the board. Before Run, it has only its opening. */
  readonly game: Signal<BotRun>;
  readonly status = signal<'ready' | 'playing' | 'over'>('ready');
  readonly ladder = signal<Ladder | undefined>(undefined);
  /** Undefined stands for playing alone. */
  readonly opponents = computed(() => {
    const contest = this.contest.value;
    return [
      ...(canSeat(contest, 1) ? [undefined] : []),
      ...(canSeat(contest, 2) ? contest.arena.ladder : []),
    ];
  });
  #gameJob = new AbortController();

  static async open(context: ScreenContext, runtime: Runtime): Promise<WorkshopScreen> {
    const game = context.definition.rules.id;
    const library = new BotLibrary(context.device.store, game, context.messages.text('my-bot'));
    const [contest] = await Promise.all([loadContest({ game, seed: SEED }), library.openLatest()]);
    return new WorkshopScreen(library, contest, runtime);
  }

  private constructor(library: BotLibrary, contest: Contest, runtime: Runtime) {
    this.library = library;
    this.runtime = runtime;
    this.contest = signal(contest);
    this.fixture = signal({ deal: 0, opponent: usualOpponent(contest) });
    this.game = signal(this.#newGame());
  }

  async choosePreset(preset: string): Promise<void> {
    const { game, seed } = termsOf(this.contest.value);
    const contest = await loadContest({ game, preset, seed });
    batch(() => {
      this.contest.value = contest;
      this.choose({ opponent: usualOpponent(contest) });
    });
  }

  /** Clears the board for another game, or for another bot. */
  choose(changes: Partial<Fixture> = {}): void {
    this.#gameJob.abort();
    const { speed } = this.game.value;
    this.game.value.close();
    batch(() => {
      this.fixture.value = { ...this.fixture.value, ...changes };
      this.game.value = Object.assign(this.#newGame(), { speed });
      this.status.value = 'ready';
    });
  }

  /** Plays the chosen game with the code as it is now. A failure is shown as soon as it is known. */
  async run(): Promise<void> {
    this.choose();
    const { signal: stop } = (this.#gameJob = new AbortController());
    const game = this.game.value;
    this.status.value = 'playing';
    game.toggle();
    try {
      const job = { ...this.fixture.value, terms: termsOf(game.contest) };
      const program = await this.program();
      if (stop.aborted) return;
      await this.runtime.referee.playGame(
        { ...job, program },
        (news) => {
          game.add(news);
          if (news.end) this.status.value = 'over';
          if (news.end?.failure) game.seek(game.moves.length - 1);
        },
        stop,
      );
    } catch (error) {
      this.choose();
      throw error;
    }
  }

  climb(): Promise<void> {
    this.ladder.value?.stop();
    this.ladder.value = new Ladder(this.game.value.contest, this.library.current.value.name);
    return this.ladder.value.run(this.runtime.referee, this.program());
  }

  /** Plays the first game that the bot forfeited on the ladder again, on the board. */
  async runForfeited(): Promise<void> {
    const { deal, opponent } = this.ladder.value!.forfeited.value!;
    this.choose({ deal, opponent });
    await this.run();
  }

  async program(): Promise<Program> {
    const { language, code } = this.library.current.value;
    return { language, code, wasm: await this.runtime.loadInterpreter(language) };
  }

  close(): void {
    this.#gameJob.abort();
    this.ladder.value?.stop();
    this.game.value.close();
  }

  #newGame(): BotRun {
    const fixture = this.fixture.value;
    const contest = seated(this.contest.value, fixture.opponent === undefined ? 1 : 2);
    return new BotRun(contest, fixture, this.library.current.value.name);
  }
}
