import { trashValues } from '../../../play/games/caves/screens/cave-list.ts';
import { TRASH_DAYS, type Trashed } from '../../../play/games/caves/trash.ts';
import { menu, type Row } from '../../ui/menu.ts';
import type { Context } from './context.ts';

/** Asks which deleted item to restore, unless there is only one. */
export async function chooseTrashed(
  { app, game }: Context,
  items: readonly Trashed[],
): Promise<Trashed | undefined> {
  if (items.length === 1) return items[0];
  const { text } = game.messages;
  const rows = (close: (item: Trashed) => void): Row[] =>
    items.map((item) => ({
      label: text('trash.item', trashValues(game.messages, item)),
      act: () => close(item),
    }));
  return menu(app, { title: text('trash', { days: TRASH_DAYS }), accent: game.accent, rows });
}
