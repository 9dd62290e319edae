import type { Plan, Terms } from '../../engine/room-terms.ts';
import { GAME_IDS } from '../../games/catalogue.ts';
import { PlanForm } from '../../play/room/plan-form.ts';
import type { App } from '../app.ts';
import { contextFor } from '../front-end.ts';
import type { LoadedGame } from '../game-ui.ts';
import { loadGameUi } from '../games/catalogue.ts';
import { optionRows, presetRows } from '../pages/choice-form.ts';
import { menu, type Row } from '../ui/menu.ts';
import { optionRow, pickRow } from '../ui/options.ts';

/** Asks a host which game is played, and how. `button` is the dialog's first row. */
export async function askForPlan(
  app: App,
  first: Pick<Terms, 'game' | 'format'>,
  texts: { title: string; button: string },
): Promise<Plan | undefined> {
  const load = async (
    id: string,
    format: Terms['format'],
  ): Promise<{ game: LoadedGame; form: PlanForm }> => {
    const game = await loadGameUi(id);
    return { game, form: await PlanForm.open(contextFor(app, game, {}), format) };
  };
  let { game, form } = await app.prepare(load(first.game, first.format));
  const changeGame = async (id: string): Promise<void> =>
    void ({ game, form } = await app.prepare(load(id, form.format)));
  const rows = (close: (plan: Plan) => void): Row[] => {
    const { text } = game.messages;
    return [
      { label: texts.button, act: () => form.error ?? close(form.plan) },
      pickRow({
        label: text('room-game'),
        note: text(`game-${game.id}.about`),
        values: GAME_IDS,
        value: game.id,
        nameOf: (id) => text(`game-${id}`),
        change: (id) => void changeGame(id),
      }),
      pickRow(form.formatField),
      ...presetRows(form),
      ...form.limitFields.map((field) => optionRow(app, game.messages, field)),
      ...(form.computerField ? [pickRow(form.computerField)] : []),
      ...optionRows(app, game, form),
    ];
  };
  return menu(app, { title: texts.title, rows, fault: () => form.error });
}
