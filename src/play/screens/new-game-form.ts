import { signal } from '@preact/signals-core';
import { coursePlaceOf } from '../../engine/definition.ts';
import { MAX_SEED_LENGTH, PERSON } from '../../engine/replay.ts';
import { withPreset } from '../choice-editing.ts';
import type { GameChoice } from '../choice.ts';
import type { GameController } from '../game-controller.ts';
import { seatProfileFields, seatProfilesOf } from '../profiles/seat-fields.ts';
import { ChoiceForm } from './choice-form.ts';
import type { PickField, ScreenContext } from './front-end.ts';

const FIRST_TO = ['1', '2', '3', '5'];

/** The view model of the New game dialog. */
export class NewGameForm extends ChoiceForm {
  /** What the player has typed. Without a seed the game gets a random one. */
  readonly seed = signal('');
  readonly #controller: GameController;

  constructor(context: Omit<ScreenContext, 'frontEnd'>, controller: GameController) {
    const { choice, definition } = controller;
    // The setup of a level, or of one try in a run, is not one that the form could have made.
    const isSpecial =
      coursePlaceOf(definition, choice.setup) ?? definition.newGame?.hasOneTry?.(choice.setup);
    super(context, isSpecial ? withPreset(definition, choice, choice.preset) : choice);
    this.#controller = controller;
  }

  override get presets(): readonly string[] {
    return Object.keys(this.context.definition.presets);
  }

  override get optionNames(): readonly string[] {
    return this.#allOptions.filter((name) => !this.#changesSeats(name));
  }

  /** The option that says how many play. It comes before the players, so it stays in its place. */
  get seatOptionNames(): readonly string[] {
    return this.#allOptions.filter((name) => this.#changesSeats(name));
  }

  /** Who sits in each seat. A game without bots has nothing to choose here. */
  get playerFields(): PickField[] {
    const { bots, realTime, controls } = this.context.definition;
    const { text } = this.context.messages;
    const { players } = this.choice;
    if (!bots) return [];
    // People who play at the same time each need keys of their own.
    const mostPeople = realTime
      ? Math.max(...Object.values(controls.layouts).map((keySets) => keySets.length))
      : Infinity;
    const isFull = players.filter((player) => player === PERSON).length >= mostPeople;
    return players.map((player, seat) => ({
      ...this.#pick(player),
      label: text('player', { number: seat + 1 }),
      values: isFull && player !== PERSON ? bots.ids : [PERSON, ...bots.ids],
      change: (each) => this.setPlayer(seat, each),
    }));
  }

  /** Sets all the computers at once, in a game for more than two. It is blank while they differ. */
  get computersField(): PickField | undefined {
    const { definition, messages } = this.context;
    const { players } = this.choice;
    const computers = players.filter((player) => player !== PERSON);
    if (players.length <= 2 || computers.length < 2) return undefined;
    return {
      ...this.#pick(new Set(computers).size === 1 ? computers[0]! : ''),
      label: messages.text('all-computers'),
      values: definition.bots!.ids,
      change: (bot) =>
        players.forEach((player, seat) => player !== PERSON && this.setPlayer(seat, bot)),
    };
  }

  /** Which profile each person is, where people share a match on a device with profiles. */
  get profileFields(): PickField[] {
    const { profiles } = this.#controller;
    return seatProfileFields(this.context.messages, this.#seatedChoice, profiles, (seated) =>
      this.setProfiles(seated),
    );
  }

  /** How many rounds win, in a game for several whose matches are short. */
  get roundsField(): PickField | undefined {
    const { definition, messages } = this.context;
    const { players, firstTo = 1 } = this.choice;
    if (!definition.newGame?.hasRounds || players.length < 2) return undefined;
    return {
      label: messages.text('rounds-to-win'),
      note: undefined,
      values: FIRST_TO,
      value: String(firstTo),
      nameOf: (each) => each,
      change: (each) => this.setFirstTo(Number(each)),
    };
  }

  /** Starts the game, or returns false if there is an `error`. */
  start(): boolean {
    if (this.error) return false;
    this.#controller.startAndRemember(
      this.#seatedChoice,
      this.seed.value.trim().slice(0, MAX_SEED_LENGTH) || undefined,
    );
    return true;
  }

  get #seatedChoice(): GameChoice {
    const { choice } = this;
    const playing = this.context.device.store.profile;
    return { ...choice, profiles: seatProfilesOf(choice, this.#controller.profiles, playing) };
  }

  get #allOptions(): readonly string[] {
    return (
      this.context.definition.newGame?.options(
        this.choice.setup,
        this.choice.players,
        this.choice.preset,
      ) ?? []
    );
  }

  #changesSeats(name: string): boolean {
    const { rules } = this.context.definition;
    const seatsWith = (value: number): number =>
      rules.seats({ ...this.choice.setup, [name]: value });
    return seatsWith(1) !== seatsWith(2);
  }

  #pick(value: string): Pick<PickField, 'value' | 'note' | 'nameOf'> {
    const { text, find } = this.context.messages;
    return {
      value,
      note: find(`bot-${value}.about`),
      nameOf: (each) => each && text(each === PERSON ? 'person' : `bot-${each}`),
    };
  }
}
