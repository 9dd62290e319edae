import type { VNode } from 'preact';
import { trashValues } from '../../../../play/games/caves/screens/cave-list.ts';
import { TRASH_DAYS, type Trashed } from '../../../../play/games/caves/trash.ts';
import { useMessages } from '../../../ui/hooks.ts';
import { Icon } from '../../../ui/icons.tsx';
import { attempt } from '../../../ui/notices.tsx';

/** The latest deletion is shown for this long before it is folded away with the others. */
const FRESH_MS = 5 * 60 * 1000;

interface TrashListProps {
  items: readonly Trashed[];
  restore: (item: Trashed) => Promise<void>;
}

/** The recently deleted caves and sets, each with a button that restores it. */
export function TrashList({ items, restore }: TrashListProps): VNode | null {
  const messages = useMessages();
  const { text } = messages;
  if (items.length === 0) return null;
  const row = (item: Trashed): VNode => {
    const values = trashValues(messages, item);
    return (
      <p key={item.name}>
        {text('trash.item', values)}
        <button
          class="button"
          aria-label={text('trash.undo-one', values)}
          onClick={() => void attempt(messages, () => restore(item))}
        >
          <Icon glyph="undo" />
          {text('undo')}
        </button>
      </p>
    );
  };
  const fresh = Date.now() - items[0]!.deletedAt < FRESH_MS ? 1 : 0;
  return (
    <div class="cave-trash">
      <div role="status">{items.slice(0, fresh).map(row)}</div>
      {items.length > fresh && (
        <details>
          <summary class="soft">{text('trash', { days: TRASH_DAYS })}</summary>
          {items.slice(fresh).map(row)}
        </details>
      )}
    </div>
  );
}
