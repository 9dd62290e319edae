import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Summary, summaryOf } from '../../../../games/caves/editor/sets.ts';
import { contentsOf } from '../../../../play/games/caves/contents.ts';
import type { Kept } from '../../../../play/games/caves/drafts.ts';
import { TRASH_DAYS, type Trashed } from '../../../../play/games/caves/trash.ts';
import { Confirm, Dialog } from '../../../ui/dialog.tsx';
import { useLoaded, useMessages } from '../../../ui/hooks.ts';
import { Icon, IconButton } from '../../../ui/icons.tsx';
import { Card, Cards } from '../chooser/card.tsx';
import { TrashList } from '../chooser/trash-list.tsx';
import { REMOVE } from './panels.tsx';
import type { DialogProps } from './question.ts';

type Listed = Kept & Summary;

export function Drafts({ desk, obey, close }: DialogProps): VNode {
  const messages = useMessages();
  const { text, language } = messages;
  const [doomed, setDoomed] = useState<Listed>();
  const [changes, setChanges] = useState(0);
  const { value: { drafts = [], trashed = [] } = {} } = useLoaded(
    async () => ({
      drafts: (await desk.list()).map((kept): Listed => ({ ...kept, ...summaryOf(kept.draft) })),
      trashed: (await desk.trash.list()).filter(({ kind }) => kind !== 'set'),
    }),
    [changes],
  );
  const titleOf = ({ title }: Listed): string => title || text('editor-untitled');

  const choose = (kept: Kept): void => {
    desk.takeUp(kept);
    close();
  };
  const remove = async (kept: Kept): Promise<void> => {
    await desk.remove(kept);
    setChanges(changes + 1);
  };
  const restore = async (item: Trashed): Promise<void> => {
    await desk.restore(item);
    setChanges(changes + 1);
  };
  const when = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <>
      <Dialog title={text('do-drafts')} size="wide" close={close}>
        <p class="soft">{text('editor-drafts')}</p>
        <TrashList items={trashed} restore={restore} />
        <Cards>
          {drafts.map((kept) => {
            const { names, cover } = kept;
            const isSet = names.length > 1;
            const contents = isSet ? contentsOf(messages, names) : text('set-size', { count: 1 });
            const tools = (
              <IconButton
                glyph={REMOVE}
                label={text('editor-delete', { name: titleOf(kept) })}
                onClick={() => setDoomed(kept)}
              />
            );
            return (
              <Card
                key={kept.name}
                name={titleOf(kept)}
                about={`${contents}\n${when.format(kept.savedAt)}`}
                isCurrent={kept.name === desk.name}
                details={() => ({ cave: cover, isSet, tools })}
                choose={() => choose(kept)}
              />
            );
          })}
        </Cards>
        <footer>
          <button class="button" onClick={() => obey('new')}>
            <Icon glyph="plus" />
            {text('do-new')}
          </button>
        </footer>
      </Dialog>
      {doomed && (
        <Confirm
          title={text('editor-delete.question', { name: titleOf(doomed) })}
          note={`${contentsOf(messages, doomed.names)}. ${text('editor-delete.note', { days: TRASH_DAYS })}`}
          answer={(yes) => {
            setDoomed(undefined);
            if (yes) void remove(doomed);
          }}
        />
      )}
    </>
  );
}
