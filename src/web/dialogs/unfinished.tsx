import type { VNode } from 'preact';
import type { UnfinishedItem } from '../../play/screens/local-match-screen.ts';
import { Dialog } from '../ui/dialog.tsx';
import { useMessages } from '../ui/hooks.ts';

interface UnfinishedProps {
  games: readonly UnfinishedItem[];
  close: (key?: string) => void;
}

export function UnfinishedDialog({ games, close }: UnfinishedProps): VNode {
  const { text } = useMessages();
  return (
    <Dialog title={text('unfinished-games')} close={close}>
      <p class="soft">{text('unfinished-games.about')}</p>
      <div class="menu">
        {games.map(({ key, title, progress }, index) => (
          <button
            key={key}
            class={index === 0 ? 'button primary' : 'button quiet'}
            onClick={() => close(key)}
          >
            <span>{title}</span>
            <small>{progress}</small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
