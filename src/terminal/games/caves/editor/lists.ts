import { computed } from '@preact/signals-core';
import type { CaveList } from '../../../../play/games/caves/screens/cave-list.ts';
import type {
  DraftCaves,
  DraftItem,
  DraftList,
} from '../../../../play/games/caves/screens/editor-lists.ts';
import { GREY } from '../../../colours.ts';
import type { Context } from '../context.ts';
import { ALARM, factsOf, numbered, problemsOf } from '../facts.ts';
import {
  type Action,
  type PreviewItem,
  type PreviewListState,
  showPreviewList,
} from '../preview-list.ts';
import { chooseTrashed } from '../trash.ts';

function itemToEdit(
  { game: { messages } }: Context,
  list: CaveList,
  index: number,
  edit: () => void,
): PreviewItem {
  const details = list.details(index, 1);
  const { cave } = details;
  return {
    label: numbered(index, list.entries[index]!.name),
    value: cave ? '' : '!',
    cave,
    notes: [
      [problemsOf(details), ALARM],
      [cave ? factsOf(messages, cave) : '', GREY],
      [messages.text('do-set.about')],
    ],
    actions: cave ? [{ key: 'Enter', label: messages.text('chooser.edit'), act: edit }] : [],
  };
}

function headingOf(
  { game }: Context,
  { title, entries }: CaveList,
): Pick<PreviewListState, 'title' | 'subtitle' | 'count'> {
  return {
    title,
    subtitle: game.messages.text('set-size', { count: entries.length }),
    count: entries.length,
  };
}

/** The key that brings back one of some deleted things, if there are any. */
function undoActions(context: Context, list: DraftList | DraftCaves): Action[] {
  const act = async (): Promise<void> => {
    const item = await chooseTrashed(context, list.trashed.value);
    if (item) await context.app.prepare(list.restore(item));
  };
  return list.trashed.value.length > 0
    ? [{ key: 'u', label: context.game.messages.text('trash.undo'), act }]
    : [];
}

/** Resolves with the index of a cave in a file. */
export function chooseFromFile(context: Context, list: CaveList): Promise<number | undefined> {
  return showPreviewList<number>(context, (done) => {
    const shown = {
      ...headingOf(context, list),
      chosen: 0,
      itemAt: (index: number) => itemToEdit(context, list, index, () => done(index)),
    };
    return () => shown;
  });
}

/** Goes to another cave of the draft, adds one, or deletes one. */
export async function showCaves(context: Context, caves: DraftCaves): Promise<void> {
  const { app, game } = context;
  const { text } = game.messages;
  await app.prepare(caves.readTrash());
  await showPreviewList<void>(context, (done) => {
    const closeAfter = (work: () => void) => (): void => done(work());
    const itemAt = (index: number): PreviewItem => {
      const item = itemToEdit(
        context,
        caves.list.value,
        index,
        closeAfter(() => caves.open(index)),
      );
      const remove = {
        key: 'x',
        label: text('delete-draft'),
        act: () => app.prepare(caves.remove(index)),
      };
      const add = { key: 'a', label: text('editor-add'), act: closeAfter(() => caves.add()) };
      return {
        ...item,
        actions: [
          ...item.actions,
          add,
          ...(caves.canRemove ? [remove] : []),
          ...undoActions(context, caves),
        ],
      };
    };
    const shown = computed(() => ({
      ...headingOf(context, caves.list.value),
      chosen: caves.openIndex,
      itemAt,
    }));
    return () => shown.value;
  });
}

export async function showDrafts(context: Context, list: DraftList): Promise<void> {
  const { app, game } = context;
  const { text } = game.messages;
  await app.prepare(list.refresh());
  const chosen = await showPreviewList<DraftItem>(context, (done) => {
    const itemAt = (index: number): PreviewItem => {
      const item = list.items.value[index];
      const undo = undoActions(context, list);
      if (!item) return { label: '', cave: undefined, notes: [[text('no-drafts')]], actions: undo };
      const { title, names, contents, cover, date } = item;
      return {
        label: ` ${title}`,
        value: text('set-size', { count: names.length }),
        cave: cover,
        notes: [[names.length > 1 ? contents : factsOf(game.messages, cover), GREY], [date]],
        actions: [
          { key: 'Enter', label: text('chooser.edit'), act: () => done(item) },
          { key: 'x', label: text('delete-draft'), act: () => list.remove(item) },
          ...undo,
        ],
      };
    };
    const shown = computed(() => ({
      title: text('do-drafts'),
      subtitle: text('editor-drafts'),
      count: Math.max(1, list.items.value.length),
      chosen: Math.max(
        0,
        list.items.value.findIndex(({ isOpen }) => isOpen),
      ),
      itemAt,
    }));
    return () => shown.value;
  });
  if (chosen) list.open(chosen);
}
