import * as v from 'valibot';
import { checked, whole } from '../../engine/schema.ts';
import type { Messages } from '../../i18n/messages.ts';
import { optionValue } from '../../i18n/option-wording.ts';
import type { OptionField, PickField } from '../../play/screens/front-end.ts';
import type { App } from '../app.ts';
import { cycle, type Row } from './menu.ts';
import { prompt } from './prompt.ts';

/** A menu row for one field of a schema. A number can also be typed in. */
export function optionRow(
  app: App,
  messages: Messages,
  { name, field, value, change: set }: OptionField,
): Row {
  const label = messages.text(`option-${name}`);
  const row = {
    label,
    value: optionValue(messages, name, value),
    note: messages.find(`option-${name}.about`),
  };
  if (field.kind === 'flag') return { ...row, change: () => set(!value) };
  if (field.kind === 'choice')
    return { ...row, change: (by) => set(cycle<unknown>(field.values, value, by)) };
  const { min, max } = field;
  const read = (text: string): unknown =>
    checked(v.object({ [name]: whole(min, max) }), {
      [name]: text.trim() ? Number(text) : undefined,
    })[name];
  return {
    ...row,
    change: (by) => set(Math.min(max, Math.max(min, Number(value) + by))),
    async act() {
      const typed = await prompt(app, messages, { title: label, note: `${min}–${max}`, read });
      if (typed) set(typed.answer);
    },
  };
}

/** A row that cycles through named values, such as presets or bots. */
export function pickRow({ label, note, values, value, nameOf, change }: PickField): Row {
  return { label, note, value: nameOf(value), change: (by) => change(cycle(values, value, by)) };
}
