import type { GameTypes } from '../../engine/game.ts';
import { MAX_SEED_LENGTH } from '../../engine/replay.ts';
import { NewGameForm } from '../../play/screens/new-game-form.ts';
import type { PageContext } from '../game-ui.ts';
import { menu, type Row } from '../ui/menu.ts';
import { pickRow } from '../ui/options.ts';
import { prompt } from '../ui/prompt.ts';
import { optionRows, presetRows } from './choice-form.ts';

export function showNewGame({ app, game, controller }: PageContext<GameTypes>): Promise<void> {
  const form = new NewGameForm({ ...game, device: app }, controller);
  const { messages, accent } = game;
  const { text } = messages;
  const askForSeed = async (): Promise<void> => {
    const read = (typed: string): string => typed.trim().slice(0, MAX_SEED_LENGTH);
    const asked = await prompt(app, messages, {
      title: text('seed'),
      note: text('seed.about'),
      value: form.seed.value,
      read,
    });
    if (asked) form.seed.value = asked.answer;
  };
  const rows = (close: () => void): Row[] => [
    { label: text('start'), note: form.presetField.note, act: () => form.start() && close() },
    ...presetRows(form),
    ...optionRows(app, game, form, form.seatOptionNames),
    ...form.playerFields.map(pickRow),
    ...(form.computersField ? [pickRow(form.computersField)] : []),
    ...form.profileFields.map(pickRow),
    ...(form.roundsField ? [pickRow(form.roundsField)] : []),
    ...optionRows(app, game, form),
    { label: text('seed'), value: form.seed.value, note: text('seed.about'), act: askForSeed },
  ];
  return menu(app, { title: text('new-game'), accent, rows, fault: () => form.error });
}
