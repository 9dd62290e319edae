import { type Signal, signal } from '@preact/signals-core';
import type { Seat } from '../../engine/game.ts';
import type { Message } from '../../engine/message.ts';
import type { PlayerId } from '../../engine/replay.ts';
import { fieldOf } from '../../engine/schema.ts';
import { explainOption } from '../../i18n/option-wording.ts';
import { faultOf, withPreset } from '../choice-editing.ts';
import { type GameChoice, withChanges } from '../choice.ts';
import type { OptionField, PickField, ScreenContext } from './front-end.ts';

/** The part of a form in which the player picks a preset and changes its options. */
export abstract class ChoiceForm {
  protected readonly context: Omit<ScreenContext, 'frontEnd'>;
  readonly #choice: Signal<GameChoice>;
  /** What one of the game's own fields has refused, such as a typed board that cannot be read. */
  readonly #fieldProblem = signal<Message | undefined>(undefined);

  constructor(context: Omit<ScreenContext, 'frontEnd'>, first: GameChoice) {
    this.context = context;
    this.#choice = signal(first);
  }

  abstract get presets(): readonly string[];

  /** The entries of the setup that are offered. */
  abstract get optionNames(): readonly string[];

  get choice(): GameChoice {
    return this.#choice.value;
  }

  /** Why the choice cannot be played as it stands. */
  get error(): string | undefined {
    const { definition, messages } = this.context;
    const problem = this.#fieldProblem.value ?? faultOf(definition, this.choice);
    return problem && explainOption(messages, problem);
  }

  get presetField(): PickField {
    const { definition, messages } = this.context;
    const { preset } = this.choice;
    return {
      label: messages.text('preset'),
      note: messages.find(`preset-${preset}.about`),
      values: this.presets,
      value: preset,
      nameOf: (each) => messages.find(`preset-${each}`) ?? each,
      change: (each) => {
        this.#fieldProblem.value = undefined;
        this.#choice.value = withPreset(definition, this.choice, each);
      },
    };
  }

  /** The field for a number, a choice or a flag. Any other option needs a field of the game's own. */
  optionField(name: string): OptionField | undefined {
    const field = fieldOf(this.context.definition.rules.setup, name);
    const value: unknown = new Map(Object.entries(this.choice.setup)).get(name);
    return field && { name, field, value, change: (to) => this.#changeSetup({ [name]: to }) };
  }

  /** Takes changes from one of the game's own fields. */
  readonly change = (changes: object): void => {
    this.#fieldProblem.value = undefined;
    this.#changeSetup(changes);
  };

  /** Shows a problem from one of the game's own fields, until that field changes again. */
  readonly refuse = (problem: Message): void => {
    this.#fieldProblem.value = problem;
  };

  protected setPlayer(seat: Seat, player: PlayerId): void {
    this.#choice.value = { ...this.choice, players: this.choice.players.with(seat, player) };
  }

  protected setProfiles(profiles: GameChoice['profiles']): void {
    this.#choice.value = { ...this.choice, profiles };
  }

  protected setFirstTo(firstTo: number): void {
    this.#choice.value = { ...this.choice, firstTo };
  }

  #changeSetup(changes: object): void {
    this.#choice.value = withChanges(this.context.definition, this.choice, changes);
  }
}
