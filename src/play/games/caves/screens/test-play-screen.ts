import { computed, type Signal, signal } from '@preact/signals-core';
import type { Result } from '../../../../engine/game.ts';
import { Match } from '../../../../engine/match.ts';
import type { Setup } from '../../../../games/caves/rules.ts';
import { movesOf, spellMoves } from '../../../../games/caves/runs.ts';
import { freshSeed } from '../../../choice.ts';
import type { Keystroke } from '../../../commands.ts';
import type { CommandItem, ScreenContext } from '../../../screens/front-end.ts';
import type { Help, MatchFrontEnd, Outcome } from '../../../screens/match-screen.ts';
import { SessionScreen } from '../../../screens/session-screen.ts';
import { Session } from '../../../session.ts';
import { choiceOf } from '../next-steps.ts';

export interface TestPlayFrontEnd extends MatchFrontEnd {
  leave(): void;
  /** Leaves, and shares the cave that has just been won. */
  share?(): void;
}

export interface TestPlay {
  readonly setup: Setup;
  /** The message for the way back. */
  readonly back: string;
  /** The editor keeps a winning run as proof that the cave can be won. */
  readonly keepRun?: (run: string) => void;
}

/** The view model of a cave that is played apart from the saved game and the records. */
export class TestPlayScreen extends SessionScreen<TestPlayFrontEnd> {
  readonly #test: TestPlay;
  readonly #session: Signal<Session>;
  #unsubscribe = (): void => {};

  constructor(context: ScreenContext<TestPlayFrontEnd>, test: TestPlay) {
    super(context);
    this.#test = test;
    this.#session = signal(this.#start());
  }

  override get stage(): Session {
    return this.#session.value;
  }

  override async run(command: string): Promise<void> {
    const { frontEnd } = this.context;
    if (command === 'menu' || command === 'quit') frontEnd.leave();
    else if (command === 'share') frontEnd.share?.();
    else if (command === 'retry' || command === 'new-game') {
      this.#stop();
      this.#session.value = this.#start();
    } else await super.run(command);
  }

  /** Esc leads back at once, although in a real game it gives the cave up. */
  override pressKey(stroke: Keystroke): boolean {
    if (stroke.key !== 'Escape') return super.pressKey(stroke);
    if (!stroke.repeat) this.context.frontEnd.leave();
    return true;
  }

  override close(): void {
    super.close();
    this.#stop();
  }

  protected override describeMatch(): string {
    return this.#test.setup.cave.name;
  }

  protected override listTools(): CommandItem[] {
    return [this.item('retry', 'button-retry'), this.pauseButton];
  }

  protected override listKeys(): Help {
    const controls = this.stage.help.filter(({ buttons }) => !buttons.includes('give-up'));
    return { controls, commands: [this.item('menu', this.#test.back)] };
  }

  protected override describeOutcome(result: Result): Outcome {
    const { frontEnd, messages } = this.context;
    const outcome = this.basicOutcome(result);
    const [again, back] = [this.item('retry', 'play-again'), this.item('quit', this.#test.back)];
    if (!outcome.hasWon) return { ...outcome, buttons: [again, back] };
    return {
      ...outcome,
      sentences: this.#test.keepRun ? [messages.text('proof-kept')] : [],
      buttons: [back, again, ...(frontEnd.share ? [this.item('share')] : [])],
    };
  }

  #start(): Session {
    const { definition, device } = this.context;
    const { setup, ...matchInfo } = choiceOf(this.#test.setup);
    const session = new Session(
      definition,
      new Match(definition.rules, setup, freshSeed()),
      matchInfo,
      device.botClient,
    );
    this.#unsubscribe = computed(() => session.result?.ending === 'exit').subscribe(
      (hasWon) => hasWon && this.#test.keepRun?.(spellMoves(movesOf(session.replay))),
    );
    session.resume();
    return session;
  }

  #stop(): void {
    this.#unsubscribe();
    this.stage.close();
  }
}
