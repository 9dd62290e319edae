import { signal, type Signal } from '@preact/signals-core';
import { type Contest, loadContest } from '../../arena/contest.ts';
import {
  checkPlan,
  formatsFor,
  presetsFor,
  USUAL_FIRST_TO,
  USUAL_MINUTES,
  USUAL_TURN_SECONDS,
} from '../../arena/room-plans.ts';
import { Problem } from '../../engine/message.ts';
import { PERSON } from '../../engine/replay.ts';
import type { Format, Plan, Terms } from '../../engine/room-terms.ts';
import { explainOption } from '../../i18n/option-wording.ts';
import { withPreset } from '../choice-editing.ts';
import { choosePreset, type GameChoice, lastChoice } from '../choice.ts';
import { narrowed, onlineOptions } from '../online/offer.ts';
import { ChoiceForm } from '../screens/choice-form.ts';
import type { OptionField, PickField, ScreenContext } from '../screens/front-end.ts';

const CHOICES = {
  minutes: [1, 2, 3, 5, 10, 20],
  'first-to': [1, 2, 3, 5],
  'turn-limit': [15, 30, 60, 120],
};

type Context = Omit<ScreenContext, 'frontEnd'>;

/** The view model of the form in which a host chooses how one game is played. */
export class PlanForm extends ChoiceForm {
  readonly #contest: Contest;
  readonly #format: Signal<Format>;
  readonly #computer = signal<string | undefined>(undefined);
  readonly #limits: Signal<Record<keyof typeof CHOICES, number>>;

  private constructor(context: Context, contest: Contest, format: Format, first: GameChoice) {
    super(context, first);
    this.#contest = contest;
    this.#format = signal(format);
    this.#limits = signal({
      minutes: USUAL_MINUTES[format],
      'first-to': USUAL_FIRST_TO,
      'turn-limit': USUAL_TURN_SECONDS,
    });
  }

  /** It begins with the format of the last game where it can, and with the host's own deck or cave. */
  static async open(context: Context, wanted?: Terms['format']): Promise<PlanForm> {
    const { definition, device } = context;
    const contest = await loadContest({ game: definition.rules.id, seed: '' });
    const formats = formatsFor(contest);
    const format = formats.find((each) => each === wanted) ?? formats[0];
    if (!format) throw new Problem('not-for-rooms');
    const last = await lastChoice(device.store, definition);
    const preset = presetsFor(contest, format)[0]!;
    const first = definition.newGame?.carry
      ? withPreset(definition, last, preset)
      : choosePreset(definition, preset);
    return new PlanForm(context, contest, format, first);
  }

  get format(): Format {
    return this.#format.value;
  }

  override get presets(): readonly string[] {
    return presetsFor(this.#contest, this.format);
  }

  override get optionNames(): readonly string[] {
    const players = this.format === 'race' ? [PERSON] : [PERSON, PERSON];
    return onlineOptions(this.context.definition, this.choice.setup, players);
  }

  override get error(): string | undefined {
    try {
      return super.error ?? void checkPlan({ ...this.#contest, ...this.choice }, this.plan);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return explainOption(this.context.messages, error);
    }
  }

  get formatField(): PickField {
    const { text } = this.context.messages;
    const seats = this.#contest.room!.table?.mostSeats ?? 0;
    return {
      label: text('room-format'),
      note: text(`room-format-${this.format}.about`, { seats }),
      values: formatsFor(this.#contest),
      value: this.format,
      nameOf: (format) => text(`room-format-${format}`),
      change: (format) => {
        this.#format.value = format as Format;
        this.#limits.value = { ...this.#limits.value, minutes: USUAL_MINUTES[this.format] };
        if (!this.presets.includes(this.choice.preset)) this.presetField.change(this.presets[0]!);
      },
    };
  }

  /** Who plays the computers that the host adds, in a game that has a choice of them. */
  get computerField(): PickField | undefined {
    const { text } = this.context.messages;
    const { computer, opponents } = this.#contest.room!;
    const value = this.#computer.value ?? computer;
    return (
      opponents && {
        label: text('room-computers'),
        note: text(`bot-${value}.about`),
        values: [computer, ...opponents],
        value,
        nameOf: (id) => text(`bot-${id}`),
        change: (id) => (this.#computer.value = id === computer ? undefined : id),
      }
    );
  }

  /** The time for a round, and where they apply, the rounds to win and the time for a turn. */
  get limitFields(): OptionField[] {
    const isSeries = this.format === 'table' && this.#contest.room!.table!.isSeries;
    const hasTurns = this.format !== 'race' && !this.context.definition.realTime;
    return (['minutes', isSeries && 'first-to', hasTurns && 'turn-limit'] as const)
      .filter((name) => name !== false)
      .map((name) => ({
        name: `room-${name}`,
        field: { kind: 'choice', values: CHOICES[name] },
        value: this.#limits.value[name],
        change: (value) => (this.#limits.value = { ...this.#limits.value, [name]: Number(value) }),
      }));
  }

  get plan(): Plan {
    const { definition } = this.context;
    const { id: game, version: rules } = definition.rules;
    const { minutes, 'first-to': firstTo, 'turn-limit': turnSeconds } = this.#limits.value;
    const { preset, setup } = this.choice;
    const { format } = this;
    return {
      game,
      rules,
      preset,
      format,
      minutes,
      firstTo,
      turnSeconds,
      ...(this.#computer.value && { computer: this.#computer.value }),
      setup: narrowed(definition, setup),
    };
  }
}
