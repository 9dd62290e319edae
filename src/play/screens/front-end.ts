import type { Definition } from '../../engine/definition.ts';
import type { GameTypes } from '../../engine/game.ts';
import { Problem } from '../../engine/message.ts';
import type { Field } from '../../engine/schema.ts';
import type { Messages } from '../../i18n/messages.ts';
import type { Device } from '../game-controller.ts';

/** What every view model may ask of the page or the terminal. */
export interface FrontEnd {
  /** Shows a short notice. One that `stays` waits for the player to dismiss it. */
  notify(text: string, options?: { stays?: boolean }): void;
  /** Asks a question that is answered by Yes or No. */
  confirm(question: string, note?: string): Promise<boolean>;
  /** Awaits what the next screen needs. The terminal keeps keys typed meanwhile for that screen. */
  prepare<T>(required: Promise<T>): Promise<T>;
}

/** What a view model is made with. */
export interface ScreenContext<F extends FrontEnd = FrontEnd, K extends GameTypes = GameTypes> {
  readonly device: Device;
  readonly definition: Definition<K>;
  readonly messages: Messages;
  readonly frontEnd: F;
}

/** A button or a row of a menu. The front end passes its command to the view model's `run`. */
export interface CommandItem {
  readonly command: string;
  readonly label: string;
  readonly isDisabled?: boolean;
}

/** An entry of a form. Its texts are the messages `option-<name>` and `option-<name>.about`. */
export interface OptionField {
  readonly name: string;
  readonly field: Field;
  readonly value: unknown;
  readonly change: (value: unknown) => void;
}

/** An entry of a form that is one of some named things, such as a preset or a bot. */
export interface PickField {
  readonly label: string;
  readonly note: string | undefined;
  readonly values: readonly string[];
  readonly value: string;
  readonly nameOf: (value: string) => string;
  readonly change: (value: string) => void;
}

/** Runs some work, and shows a Problem that it throws as a notice. Any other error is thrown on. */
export async function showingProblems(
  { messages, frontEnd }: { messages: Messages; frontEnd: Pick<FrontEnd, 'notify'> },
  work: () => unknown,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    frontEnd.notify(messages.format(error), { stays: true });
  }
}
