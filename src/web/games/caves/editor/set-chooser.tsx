import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { indexOf, setOf } from '../../../../games/caves/editor/sets.ts';
import { inspect, troubleOf } from '../../../../games/caves/files/build.ts';
import { notesOn } from '../../../../games/caves/files/flaws.ts';
import { entryOf } from '../../../../games/caves/files/write.ts';
import type { Trashed } from '../../../../play/games/caves/trash.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useLoaded, useMessages } from '../../../ui/hooks.ts';
import { Icon, IconButton } from '../../../ui/icons.tsx';
import { attempt } from '../attempt.ts';
import { Card, Cards, type Details } from '../chooser/card.tsx';
import { TrashList } from '../chooser/trash-list.tsx';
import { caution, openEntry } from './exchange.ts';
import { REMOVE } from './panels.tsx';
import type { DialogProps } from './question.ts';

/** The caves of a file that has just been opened, or of the set that the draft belongs to. */
export function SetChooser({ question, desk, close }: DialogProps): VNode {
  const messages = useMessages();
  const { text } = messages;
  const isOwn = !question.set;
  const [changes, setChanges] = useState(0);
  const set = useMemo(() => question.set ?? setOf(desk.draft), [changes]);
  const { value: trashed = [] } = useLoaded(() => desk.trash.list(), [changes]);
  const inHand = isOwn ? indexOf(desk.draft) : undefined;
  const nameOf = (index: number): string => set.caves[index]!.name || text('editor-untitled');

  const choose = (index: number): void => {
    if (!isOwn) openEntry(desk, messages, set, index);
    else if (index !== inHand) {
      desk.turnTo(index);
      caution(messages, desk);
    }
    close();
  };
  const add = (): void => {
    if (isOwn) desk.addCave();
    else
      openEntry(
        desk,
        messages,
        { ...set, caves: [...set.caves, entryOf(desk.blank.cave)] },
        set.caves.length,
      );
    close();
  };
  const remove = async (index: number): Promise<void> => {
    await desk.removeCave(index);
    setChanges(changes + 1);
  };
  const restore = async (item: Trashed): Promise<void> => {
    await desk.restore(item);
    setChanges(changes + 1);
  };
  // A cave that can be drawn can be edited, whatever else ails it.
  const detailsOf = (index: number): Details => {
    const inspection = inspect(set.caves[index]!);
    const { cave } = inspection;
    const tools = isOwn && set.caves.length > 1 && (
      <IconButton
        glyph={REMOVE}
        label={text('editor-delete', { name: nameOf(index) })}
        onClick={() => void attempt(messages, () => remove(index))}
      />
    );
    return {
      cave,
      fault: cave ? undefined : troubleOf(inspection),
      notes: notesOn(set, index, cave),
      tools,
    };
  };

  return (
    <Dialog title={set.name || text('do-set')} size="wide" close={close}>
      <p class="soft">{text('do-set.about')}</p>
      {isOwn && (
        <TrashList
          items={trashed.filter((item) => item.kind === 'cave' && item.draftId === desk.draft.id)}
          restore={restore}
        />
      )}
      <Cards key={changes}>
        {set.caves.map((_, index) => (
          <Card
            key={index}
            number={index + 1}
            name={nameOf(index)}
            isCurrent={index === inHand}
            details={() => detailsOf(index)}
            choose={() => void attempt(messages, () => choose(index))}
          />
        ))}
      </Cards>
      <footer>
        <button class="button" onClick={() => void attempt(messages, add)}>
          <Icon glyph="plus" />
          {text('editor-add')}
        </button>
      </footer>
    </Dialog>
  );
}
