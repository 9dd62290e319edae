import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { CaveList } from '../../../../play/games/caves/screens/cave-list.ts';
import type {
  DraftCaves,
  DraftItem,
  DraftList,
} from '../../../../play/games/caves/screens/editor-lists.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useMessages } from '../../../ui/hooks.ts';
import { Icon, IconButton } from '../../../ui/icons.tsx';
import { attempt } from '../../../ui/notices.tsx';
import { Card, type CardDetails, Cards } from '../chooser/card.tsx';
import { TrashList } from '../chooser/trash-list.tsx';
import { REMOVE } from './panels.tsx';

function AddButton({ label, add }: { label: string; add: () => void }): VNode {
  return (
    <footer>
      <button class="button" onClick={add}>
        <Icon glyph="plus" />
        {label}
      </button>
    </footer>
  );
}

export function DraftsDialog({
  list,
  close,
}: {
  list: DraftList;
  close: (command?: 'new') => void;
}): VNode {
  const { text } = useMessages();
  useLayoutEffect(() => void list.refresh(), []);
  const card = (item: DraftItem): VNode => {
    const { saved, title, names, contents, cover, date, isOpen } = item;
    const isSet = names.length > 1;
    const tools = (
      <IconButton
        glyph={REMOVE}
        label={text('editor-delete', { name: title })}
        onClick={() => void list.remove(item)}
      />
    );
    const choose = (): void => {
      list.open(item);
      close();
    };
    return (
      <Card
        key={saved.name}
        name={title}
        about={`${isSet ? contents : text('set-size', { count: 1 })}\n${date}`}
        isCurrent={isOpen}
        details={() => ({ cave: cover, isSet, tools })}
        choose={choose}
      />
    );
  };
  return (
    <Dialog title={text('do-drafts')} size="wide" close={close}>
      <p class="soft">{text('editor-drafts')}</p>
      <TrashList items={list.trashed.value} restore={(item) => list.restore(item)} />
      <Cards>{list.items.value.map(card)}</Cards>
      <AddButton label={text('do-new')} add={() => close('new')} />
    </Dialog>
  );
}

interface EditableCardsProps {
  list: CaveList;
  current?: number;
  choose: (index: number) => void;
  toolsFor?: (index: number, name: string) => ComponentChildren;
}

function EditableCards({ list, current, choose, toolsFor }: EditableCardsProps): VNode {
  // A cave that can be drawn can be edited, even if it cannot be played.
  const detailsOf = (index: number, name: string): CardDetails => {
    const { cave, error, notes } = list.details(index, 1);
    return { cave, error: cave ? undefined : error, notes, tools: toolsFor?.(index, name) };
  };
  return (
    <Cards key={list}>
      {list.entries.map(({ name }, index) => (
        <Card
          key={index}
          number={index + 1}
          name={name}
          isCurrent={index === current}
          details={() => detailsOf(index, name)}
          choose={() => choose(index)}
        />
      ))}
    </Cards>
  );
}

/** The caves of a file that has just been opened. */
export function FileCavesDialog({
  list,
  close,
}: {
  list: CaveList;
  close: (index?: number) => void;
}): VNode {
  const { text } = useMessages();
  return (
    <Dialog title={list.title} size="wide" close={close}>
      <p class="soft">{text('do-set.about')}</p>
      <EditableCards list={list} choose={close} />
      <AddButton label={text('editor-add')} add={() => close(list.entries.length)} />
    </Dialog>
  );
}

/** The caves of the draft that is open. */
export function DraftCavesDialog({
  caves,
  close,
}: {
  caves: DraftCaves;
  close: () => void;
}): VNode {
  const messages = useMessages();
  const { text } = messages;
  const list = caves.list.value;
  useLayoutEffect(() => void caves.readTrash(), []);
  const closeAfter = (work: () => void): void =>
    void attempt(messages, () => {
      work();
      close();
    });
  const removeButton = (index: number, name: string): VNode | false =>
    caves.canRemove && (
      <IconButton
        glyph={REMOVE}
        label={text('editor-delete', { name })}
        onClick={() => void attempt(messages, () => caves.remove(index))}
      />
    );
  return (
    <Dialog title={list.title} size="wide" close={close}>
      <p class="soft">{text('do-set.about')}</p>
      <TrashList items={caves.trashed.value} restore={(item) => caves.restore(item)} />
      <EditableCards
        list={list}
        current={caves.openIndex}
        choose={(index) => closeAfter(() => caves.open(index))}
        toolsFor={removeButton}
      />
      <AddButton label={text('editor-add')} add={() => closeAfter(() => caves.add())} />
    </Dialog>
  );
}
