import type { Kinds } from '../../engine/game.ts';
import { unfinishedWords } from '../../i18n/option-wording.ts';
import type { PageContext } from '../screen.ts';
import { menu } from '../ui/menu.ts';

/** Lists a game's unfinished matches, and goes on with the one that the player picks. */
export async function chooseUnfinished({ app, kit, table }: PageContext<Kinds>): Promise<void> {
  const { messages, accent, definition } = kit;
  const games = await app.prepare(table.unfinished.list());
  const chosen = await menu<string>(app, {
    title: messages.text('unfinished-games'),
    accent,
    rows: (close) =>
      games.map((game) => {
        const { title, progress } = unfinishedWords(messages, definition, game);
        const note = messages.text('unfinished-games.about');
        return { label: title, value: progress, note, act: () => close(game.key) };
      }),
  });
  if (chosen) await app.prepare(table.resumeUnfinished(chosen));
}
