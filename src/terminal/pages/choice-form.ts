// The rows of a `ChoiceForm`, for New game and for opening a room.
import type { ChoiceForm } from '../../play/screens/choice-form.ts';
import type { App } from '../app.ts';
import type { LoadedGame } from '../game-ui.ts';
import type { Row } from '../ui/menu.ts';
import { optionRow, pickRow } from '../ui/options.ts';

export function presetRows({ presetField }: ChoiceForm): Row[] {
  return presetField.values.length > 1 ? [pickRow(presetField)] : [];
}

export function optionRows(
  app: App,
  { ui, messages }: LoadedGame,
  form: ChoiceForm,
  names = form.optionNames,
): Row[] {
  return names.flatMap((name) => {
    const own =
      ui.field?.(name, { app, messages, setup: form.choice.setup, change: form.change }) ?? [];
    const field = form.optionField(name);
    return own.length > 0 || !field ? own : [optionRow(app, messages, field)];
  });
}
