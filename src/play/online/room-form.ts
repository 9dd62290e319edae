import { type Signal, signal } from '@preact/signals-core';
import type { Definition } from '../../engine/definition.ts';
import { Problem } from '../../engine/message.ts';
import { PERSON } from '../../engine/replay.ts';
import { withPreset } from '../choice-editing.ts';
import type { GameChoice } from '../choice.ts';
import { ChoiceForm } from '../screens/choice-form.ts';
import type { OptionField, ScreenContext } from '../screens/front-end.ts';
import { onlineOptions, planForFriends, TURN_SECONDS } from './offer.ts';
import { onlinePresets, playsOnline } from './presets.ts';
import { openRoom } from './requests.ts';
import { saveName } from './seats.ts';

/** The choice itself if two can play it online, or else the nearest that they can. */
function forTwo(definition: Definition, choice: GameChoice): GameChoice {
  if (playsOnline(definition, choice.setup)) return choice;
  const presets = onlinePresets(definition);
  const preset = presets.includes(choice.preset) ? choice.preset : presets[0];
  if (preset === undefined) throw new Problem('not-for-two');
  return withPreset(definition, choice, preset);
}

/** The view model of the form that opens an online room. */
export class RoomForm extends ChoiceForm {
  readonly name: Signal<string>;
  readonly isOpening = signal(false);
  readonly #turnSeconds = signal(0);

  /** Throws a Problem if the game cannot be played by two. */
  constructor(context: Omit<ScreenContext, 'frontEnd'>, first: GameChoice, name: string) {
    super(context, forTwo(context.definition, first));
    this.name = signal(name);
  }

  override get presets(): readonly string[] {
    return onlinePresets(this.context.definition);
  }

  override get optionNames(): readonly string[] {
    return onlineOptions(this.context.definition, this.choice.setup, [PERSON, PERSON]);
  }

  /** The time for each turn. A real-time game has no turns. */
  get clockField(): OptionField | undefined {
    if (this.context.definition.realTime) return undefined;
    return {
      name: 'turn-clock',
      field: { kind: 'choice', values: TURN_SECONDS },
      value: this.#turnSeconds.value,
      change: (seconds) => (this.#turnSeconds.value = Number(seconds)),
    };
  }

  /**
   * Opens the room and resolves with its link, unless there is an `error` or it is being opened
   * already. Throws a Problem if the server refuses.
   */
  async open(server: string): Promise<string | undefined> {
    const { device, definition } = this.context;
    if (this.error || this.isOpening.value) return undefined;
    this.isOpening.value = true;
    try {
      await saveName(device.store, this.name.value);
      const plan = planForFriends(definition, this.choice, this.#turnSeconds.value);
      return await openRoom(device.store, server, plan);
    } finally {
      this.isOpening.value = false;
    }
  }
}
