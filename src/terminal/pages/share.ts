import type { GameTypes } from '../../engine/game.ts';
import { type MatchShare, sharesOf } from '../../play/match-shares.ts';
import { fileNameOf } from '../../play/sharing.ts';
import type { PageContext } from '../game-ui.ts';
import { menu } from '../ui/menu.ts';
import { showShare } from '../ui/share.ts';

/** Asks which part of the match to share, and shows the share code. */
export async function shareMatch({ app, game, controller }: PageContext<GameTypes>): Promise<void> {
  const { messages } = game;
  const { text } = messages;
  const shares = await sharesOf(messages, controller);
  const share = await menu<MatchShare>(app, {
    title: text('share'),
    accent: game.accent,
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
  await showShare(app, game, share, { file });
}
