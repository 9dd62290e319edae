import type { Kinds } from '../../engine/game.ts';
import { dailyBoast } from '../../i18n/daily-wording.ts';
import { loadMessages } from '../../i18n/messages.ts';
import { type MatchShare, sharesOf } from '../../play/match-shares.ts';
import { fileNameOf } from '../../play/sharing.ts';
import type { PageContext } from '../screen.ts';
import { menu } from '../ui/menu.ts';
import { showShare } from '../ui/share.ts';

/** Asks what of the match is to be sent, and shows its code. */
export async function shareMatch({ app, kit, table }: PageContext<Kinds>): Promise<void> {
  const messages = await loadMessages('daily', kit.messages);
  const { text } = messages;
  const shares = await sharesOf(table, (game, daily) => dailyBoast(messages, game, daily));
  const share = await menu<MatchShare>(app, {
    title: text('share'),
    accent: kit.accent,
    width: 44,
    rows: (close) =>
      shares.map((each) => ({
        label: text(each.topic),
        note: text(`${each.topic}.about`),
        act: () => close(each),
      })),
  });
  if (!share) return;
  const { replay } = share;
  const file = replay && { name: fileNameOf(replay), content: JSON.stringify(replay) };
  await showShare(app, { ...kit, messages }, share, { file });
}
