import {
  ANCHORS,
  type DetailsForm,
  type SizeForm,
} from '../../../../play/games/caves/screens/editor-forms.ts';
import { cycle, menu, type Row } from '../../../ui/menu.ts';
import { optionRow } from '../../../ui/options.ts';
import { prompt } from '../../../ui/prompt.ts';
import type { Context } from '../context.ts';

export function showDetails({ app, game }: Context, form: DetailsForm): Promise<void> {
  const { messages } = game;
  const { text } = messages;
  const rename = (): Promise<unknown> => {
    // The default name is left out, so that the user need not delete it.
    const value = form.name === text('editor-untitled') ? '' : form.name;
    return prompt(app, messages, {
      title: text('editor-name'),
      value,
      read: (typed) => (form.name = typed.trim()),
    });
  };
  const rows = (close: () => void): Row[] => [
    { label: text('editor-name'), value: form.name, act: rename },
    ...[...form.fields, ...form.physicsFields].map((field) => optionRow(app, messages, field)),
    { label: text('editor-done'), act: close },
  ];
  return menu(app, { title: text('do-details'), accent: game.accent, rows });
}

export function showSize({ app, game }: Context, form: SizeForm): Promise<void> {
  const { text } = game.messages;
  const rows = (close: () => void): Row[] => [
    ...form.fields.map((field) => optionRow(app, game.messages, field)),
    {
      label: text('editor-anchor'),
      value: text('editor-anchor.place', { ...form.anchor.value }),
      change: (by) => (form.anchor.value = cycle(ANCHORS, form.anchor.value, by)),
    },
    {
      label: text('editor-resize'),
      act() {
        form.apply();
        close();
      },
    },
  ];
  return menu(app, { title: text('do-size'), accent: game.accent, width: 48, rows });
}
