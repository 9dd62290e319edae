import { signal } from '@preact/signals-core';
import type { Replay } from '../../../../engine/replay.ts';
import type { CavesGame } from '../../../../games/caves/rules.ts';
import type { Messages } from '../../../../i18n/messages.ts';
import type { GameController } from '../../../game-controller.ts';
import { type CommandItem, type FrontEnd, showingProblems } from '../../../screens/front-end.ts';
import type { Store } from '../../../store.ts';
import type { NextSteps } from '../next-steps.ts';

export interface CaveEndingFrontEnd extends Pick<FrontEnd, 'notify'> {
  /** Opens the chooser: at a set, if the cave belongs to one that is stored here. */
  chooseCave(set: string | undefined): unknown;
  watch(solution: Replay): unknown;
}

/** What the end of a cave offers besides the usual: the next cave after a win, a solution after a loss. */
export class CaveEnding {
  readonly #context: { messages: Messages; frontEnd: CaveEndingFrontEnd };
  readonly #controller: GameController<CavesGame>;
  readonly #hasWon: boolean;
  readonly #loading: Promise<NextSteps>;
  readonly #steps = signal<NextSteps | undefined>(undefined);

  constructor(
    store: Store,
    controller: GameController<CavesGame>,
    messages: Messages,
    frontEnd: CaveEndingFrontEnd,
  ) {
    const { setup, view, assisted } = controller.session;
    this.#context = { messages, frontEnd };
    this.#controller = controller;
    this.#hasWon = view.fate === 'exit';
    // This brings the campaign and the reader of cave files, which the first cave can do without.
    this.#loading = import('../next-steps.ts').then(({ nextStepsAfter }) =>
      nextStepsAfter(store, setup, {
        hasWon: this.#hasWon,
        points: view.score,
        isAssisted: assisted,
      }),
    );
    // A failure is reported by whichever button is pressed.
    this.#loading.then(
      (steps) => (this.#steps.value = steps),
      () => {},
    );
  }

  get note(): string | undefined {
    return this.#steps.value?.news.map(this.#context.messages.format).join(' ');
  }

  /** Whether the first of the buttons is the usual way on, in place of Play again. */
  get buttonsFirst(): boolean {
    // The campaign is a course, and so has the usual button for the next level.
    const { set, run } = this.#controller.session.setup;
    return run !== undefined || (this.#hasWon && set !== undefined);
  }

  get buttons(): CommandItem[] {
    const steps = this.#steps.value;
    // "Next cave" must be there to take the focus before it is known whether there is one.
    const commands = [
      this.buttonsFirst &&
        (!steps || steps.next !== undefined) &&
        (this.#hasWon ? 'next-cave' : 'run-on'),
      'page-choose',
      !this.#hasWon && steps?.solution !== undefined && 'watch-solution',
    ];
    return commands
      .filter((command) => command !== false)
      .map((command) => ({ command, label: this.#context.messages.text(command) }));
  }

  async run(command: string): Promise<void> {
    const { frontEnd } = this.#context;
    const { next, set, solution } = await this.#loading;
    await showingProblems(this.#context, () => {
      if (command === 'watch-solution') return frontEnd.watch(solution!());
      if (command === 'page-choose' || !next) return frontEnd.chooseCave(set);
      return next.setup.run
        ? this.#controller.start(next)
        : this.#controller.startAndRemember(next);
    });
  }
}
