import type { VNode } from 'preact';
import { dailyBoast } from '../../i18n/daily-wording.ts';
import { loadMessages } from '../../i18n/messages.ts';
import { sharesOf } from '../../play/match-shares.ts';
import { fileNameOf } from '../../play/sharing.ts';
import type { Table } from '../../play/table.ts';
import { saveFile } from '../files.ts';
import { Dialog } from '../ui/dialog.tsx';
import { MessagesContext, useLoaded, useMessages } from '../ui/hooks.ts';
import { Icon } from '../ui/icons.tsx';
import { ShareFields } from '../ui/share-fields.tsx';

export default function Share({ table, close }: { table: Table; close: () => void }): VNode {
  const wider = useMessages();
  const { replay } = table.session;
  const { value } = useLoaded(async () => {
    const messages = await loadMessages('daily', wider);
    const shares = await sharesOf(table, (game, daily) => dailyBoast(messages, game, daily));
    return { messages, shares };
  }, []);
  return (
    <Dialog title={wider.text('share')} close={close}>
      {value && (
        <MessagesContext.Provider value={value.messages}>
          <ShareFields shares={value.shares}>
            <button
              class="button"
              onClick={() => saveFile(fileNameOf(replay), `${JSON.stringify(replay)}\n`)}
            >
              <Icon glyph="file" />
              {wider.text('save-file')}
            </button>
          </ShareFields>
        </MessagesContext.Provider>
      )}
    </Dialog>
  );
}
