import type { VNode } from 'preact';
import { dailyBoast } from '../../i18n/daily-wording.ts';
import { loadMessages } from '../../i18n/messages.ts';
import { dailyLink, type DailyStanding } from '../../play/daily.ts';
import { dealOf, fileNameOf, linkTo } from '../../play/sharing.ts';
import type { Table } from '../../play/table.ts';
import { saveFile } from '../files.ts';
import { Dialog } from '../ui/dialog.tsx';
import { MessagesContext, useLoaded, useMessages } from '../ui/hooks.ts';
import { Icon } from '../ui/icons.tsx';
import { ShareLink } from '../ui/share-link.tsx';

function ShareDaily({ game, daily }: { game: string; daily: DailyStanding }): VNode | null {
  const wider = useMessages();
  const { value: messages } = useLoaded(() => loadMessages('daily', wider), []);
  if (!messages) return null;
  return (
    <MessagesContext.Provider value={messages}>
      <ShareLink
        topic="share-daily"
        words={dailyBoast(messages, game, daily)}
        hash={dailyLink(game, daily.day)}
      />
    </MessagesContext.Provider>
  );
}

export default function Share({ table, close }: { table: Table; close: () => void }): VNode {
  const { text } = useMessages();
  const { session, daily } = table;
  const { replay } = session;
  const { value: links } = useLoaded(
    () =>
      Promise.all([linkTo(replay, 'watch'), linkTo(dealOf(session.definition, replay), 'play')]),
    [],
  );
  return (
    <Dialog title={text('share')} close={close}>
      {daily && <ShareDaily game={replay.game} daily={daily} />}
      {session.history.begun || session.result ? (
        <ShareLink topic="share-replay" hash={links?.[0]} />
      ) : null}
      <ShareLink topic="share-deal" hash={links?.[1]} />
      <button
        class="button"
        onClick={() => saveFile(fileNameOf(replay), `${JSON.stringify(replay)}\n`)}
      >
        <Icon glyph="file" />
        {text('save-file')}
      </button>
    </Dialog>
  );
}
