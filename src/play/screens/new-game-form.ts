import { signal } from '@preact/signals-core';
import { MAX_SEED_LENGTH, PERSON } from '../../engine/replay.ts';
import type { GameController } from '../game-controller.ts';
import { ChoiceForm } from './choice-form.ts';
import type { PickField, ScreenContext } from './front-end.ts';

/** The view model of the New game dialog. */
export class NewGameForm extends ChoiceForm {
  /** What the player has typed. Without a seed the game gets a random one. */
  readonly seed = signal('');
  readonly #controller: GameController;

  constructor(context: Omit<ScreenContext, 'frontEnd'>, controller: GameController) {
    super(context, controller.choice);
    this.#controller = controller;
  }

  override get presets(): readonly string[] {
    return Object.keys(this.context.definition.presets);
  }

  override get optionNames(): readonly string[] {
    return this.context.definition.newGame?.options(this.choice.setup, this.choice.players) ?? [];
  }

  /** Who sits in each seat. A game without bots has nothing to choose here. */
  get playerFields(): PickField[] {
    const { bots } = this.context.definition;
    const { text, find } = this.context.messages;
    if (!bots) return [];
    return this.choice.players.map((player, seat) => ({
      label: text('player', { number: seat + 1 }),
      note: find(`bot-${player}.about`),
      values: [PERSON, ...bots.ids],
      value: player,
      nameOf: (each) => text(each === PERSON ? 'person' : `bot-${each}`),
      change: (each) => this.setPlayer(seat, each),
    }));
  }

  /** Starts the game, or returns false if there is an `error`. */
  start(): boolean {
    if (this.error) return false;
    this.#controller.startAndRemember(
      this.choice,
      this.seed.value.trim().slice(0, MAX_SEED_LENGTH) || undefined,
    );
    return true;
  }
}
