import type { VNode } from 'preact';
import { unfinishedWords } from '../../i18n/option-wording.ts';
import type { Table } from '../../play/table.ts';
import { Dialog } from '../ui/dialog.tsx';
import { useLoaded, useMessages } from '../ui/hooks.ts';

export default function Unfinished(props: { table: Table; close: () => void }): VNode | null {
  const { table, close } = props;
  const messages = useMessages();
  const { value: games } = useLoaded(() => table.unfinished.list(), []);
  if (!games) return null;
  return (
    <Dialog title={messages.text('unfinished-games')} close={close}>
      <p class="soft">{messages.text('unfinished-games.about')}</p>
      <div class="menu">
        {games.map((game, index) => {
          const { title, progress } = unfinishedWords(messages, table.definition, game);
          return (
            <button
              key={game.key}
              class={index === 0 ? 'button primary' : 'button quiet'}
              onClick={() => void table.resumeUnfinished(game.key).then(close)}
            >
              <span>{title}</span>
              <small>{progress}</small>
            </button>
          );
        })}
      </div>
    </Dialog>
  );
}
