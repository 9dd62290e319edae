import { type Signal, signal } from '@preact/signals-core';
import type { Definition } from '../../engine/definition.ts';
import type { Messages } from '../../i18n/messages.ts';
import { sheetTitle } from '../../i18n/option-wording.ts';
import type { PickField } from '../screens/front-end.ts';
import { type Offer, type OfferedSetup, OWN, ROUNDS, type TournamentTerms } from './requests.ts';

export interface BotField {
  readonly id: string;
  readonly name: string;
  readonly about: string | undefined;
  readonly isChosen: boolean;
  readonly toggle: () => void;
}

/** The choice of bots, rules and rounds. */
export class TournamentForm {
  readonly #definition: Definition;
  readonly #messages: Messages;
  readonly #offer: Offer;
  readonly #bots: Signal<readonly string[]>;
  readonly #setupName: Signal<string>;
  readonly #rounds: Signal<number>;

  constructor(definition: Definition, messages: Messages, offer: Offer) {
    this.#definition = definition;
    this.#messages = messages;
    this.#offer = offer;
    this.#bots = signal(offer.bots.filter((id) => !offer.slow?.includes(id)));
    this.#setupName = signal(offer.setup);
    this.#rounds = signal(offer.rounds);
  }

  get bots(): BotField[] {
    const { text, find } = this.#messages;
    const { bots } = this.#offer;
    return bots.map((id) => ({
      id,
      name: text(`bot-${id}`),
      about: find(`bot-${id}.about`),
      isChosen: this.#bots.value.includes(id),
      toggle: () => {
        const chosen = this.#bots.value;
        this.#bots.value = bots.filter((each) => chosen.includes(each) !== (each === id));
      },
    }));
  }

  /** The rules, unless there is nothing to choose between, and the rounds. */
  get fields(): PickField[] {
    return [...(this.#offer.setups.length > 1 ? [this.#rulesField] : []), this.#roundsField];
  }

  /** Why the tournament cannot start. */
  get error(): string | undefined {
    return this.#bots.value.length > 0 ? undefined : this.#messages.text('choose-computer');
  }

  termsWith(seed: string): TournamentTerms {
    const { preset, setup } = this.#setup;
    const game = this.#definition.rules.id;
    return { game, preset, setup, seed, bots: this.#bots.value, rounds: this.#rounds.value };
  }

  get #setup(): OfferedSetup {
    return this.#offer.setups.find(({ name }) => name === this.#setupName.value)!;
  }

  get #rulesField(): PickField {
    const { text, find } = this.#messages;
    const { name } = this.#setup;
    return {
      label: text('rules'),
      note: name === OWN ? this.#ownTitle : find(`preset-${name}.about`),
      values: this.#offer.setups.map((each) => each.name),
      value: name,
      nameOf: (each) => text(`preset-${each}`),
      change: (each) => void (this.#setupName.value = each),
    };
  }

  get #roundsField(): PickField {
    const { text, number } = this.#messages;
    return {
      label: text('rounds'),
      note: text(`rounds.${this.#bots.value.length === 1 ? 'solos' : this.#setup.format}`),
      values: ROUNDS.map(String),
      value: String(this.#rounds.value),
      nameOf: (each) => number(Number(each)),
      change: (each) => void (this.#rounds.value = Number(each)),
    };
  }

  /** The player's own setup, named as in the records: by its level, or by what was changed. */
  get #ownTitle(): string {
    const { presets, records } = this.#definition;
    const { preset, setup } = this.#setup;
    const usual = new Map<string, unknown>(Object.entries(presets[preset]!));
    const changes = Object.entries(setup).filter(
      ([option, value]) => typeof value !== 'object' && value !== usual.get(option),
    );
    const options = Object.fromEntries(changes);
    return sheetTitle(this.#messages, { preset, options, name: records.name?.(setup) });
  }
}
