import { cautionsOn, indexOf, setOf, summaryOf } from '../../../../games/caves/editor/sets.ts';
import type { CaveSet } from '../../../../games/caves/files/set.ts';
import { contentsOf } from '../../../../play/games/caves/contents.ts';
import type { Kept } from '../../../../play/games/caves/drafts.ts';
import { TRASH_DAYS, type Trashed } from '../../../../play/games/caves/trash.ts';
import { SOFT } from '../../../inks.ts';
import { confirm } from '../../../ui/menu.ts';
import type { Context } from '../context.ts';
import { ALARM, complaintsOf, factsOf, inspected, numbered } from '../facts.ts';
import { type Action, type Exhibit, type Exhibition, gallery } from '../gallery.ts';
import { chooseTrashed } from '../trash.ts';
import { isUnsaved, type Studio } from './studio.ts';

export function caution({ app, kit, desk }: Studio): void {
  const cautions = cautionsOn(desk.draft);
  if (cautions.length > 0) app.notify(cautions.map(kit.messages.say).join(' '), { stays: true });
}

function exhibitionOf(
  { kit: { messages } }: Context,
  set: CaveSet,
  edit: (index: number) => void,
  more: (index: number) => Action[] = () => [],
): Exhibition {
  const { text } = messages;
  const count = set.caves.length;
  return {
    title: set.name || text('do-set'),
    subtitle: text('set-size', { count }),
    count,
    chosen: 0,
    exhibitAt(index) {
      const entry = set.caves[index]!;
      const { cave } = inspected(entry);
      const open = { key: 'Enter', label: text('chooser.edit'), act: () => edit(index) };
      return {
        label: numbered(messages, index, entry.name),
        value: cave ? '' : '!',
        cave,
        notes: [
          [complaintsOf(messages, set, index), ALARM],
          [cave ? factsOf(messages, cave) : '', SOFT],
          [text('do-set.about')],
        ],
        actions: [...(cave ? [open] : []), ...more(index)],
      };
    },
  };
}

/** Resolves with the index of a cave. */
export function chooseFromSet(context: Context, set: CaveSet): Promise<number | undefined> {
  return gallery<number>(context, (done) => {
    const shown = exhibitionOf(context, set, done);
    return () => shown;
  });
}

/** The key that brings back one of some deleted things, if there are any. */
function undoAction(
  studio: Studio,
  items: readonly Trashed[],
  then: () => Promise<void>,
): Action[] {
  const { app, kit, desk } = studio;
  const act = async (): Promise<void> => {
    const item = await chooseTrashed(studio, items);
    if (!item) return;
    await app.prepare(desk.restore(item).then(then));
  };
  return items.length > 0 ? [{ key: 'u', label: kit.messages.text('trash.undo'), act }] : [];
}

/** Goes to another cave of the draft's set, adds one, or deletes one. */
export async function showSet(studio: Studio): Promise<void> {
  const { app, kit, desk, home } = studio;
  const { text } = kit.messages;
  /** A map holds one cave, and must not get another in its place. */
  const follow = (isSaved: boolean): void => {
    const cave = isSaved ? desk.editor.cave : undefined;
    studio.home = home?.format === 'bd' ? { ...home, cave } : undefined;
  };
  let close = (): void => {};
  const edit = (index: number): void => {
    if (index !== indexOf(desk.draft)) {
      const wasSaved = !isUnsaved(studio);
      desk.turnTo(index);
      follow(wasSaved);
      caution(studio);
    }
    close();
  };
  const add = (): void => {
    desk.addCave();
    follow(false);
    close();
  };
  const changed = async (): Promise<void> => {
    follow(false);
    shown = await list();
  };
  const list = async (): Promise<Exhibition> => {
    const set = setOf(desk.draft);
    const trashed = (await desk.trash.list()).filter(
      (item) => item.kind === 'cave' && item.draftId === desk.draft.id,
    );
    const remove = (index: number): Action => ({
      key: 'x',
      label: text('delete-draft'),
      act: () => app.prepare(desk.removeCave(index).then(changed)),
    });
    const more = (index: number): Action[] => [
      { key: 'a', label: text('editor-add'), act: add },
      ...(set.caves.length > 1 ? [remove(index)] : []),
      ...undoAction(studio, trashed, changed),
    ];
    return { ...exhibitionOf(studio, set, edit, more), chosen: indexOf(desk.draft) };
  };
  let shown = await app.prepare(list());
  await gallery<void>(studio, (done) => {
    close = done;
    return () => shown;
  });
}

export async function showDrafts(studio: Studio): Promise<void> {
  const { app, kit, desk } = studio;
  const { messages } = kit;
  const { text, language } = messages;
  const when = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  let choose = (_kept: Kept): void => {};

  const refresh = async (): Promise<void> => {
    shown = await list();
  };
  const exhibitOf = (kept: Kept, undo: readonly Action[]): Exhibit => {
    const { title, names, cover } = summaryOf(kept.draft);
    const [name, contents] = [title || text('editor-untitled'), contentsOf(messages, names)];
    const remove = async (): Promise<void> => {
      const note = `${contents}. ${text('editor-delete.note', { days: TRASH_DAYS })}`;
      if (!(await confirm(app, text('editor-delete.question', { name }), note))) return;
      if (kept.name === desk.name) studio.home = undefined;
      await app.prepare(desk.remove(kept).then(refresh));
    };
    return {
      label: ` ${name}`,
      value: text('set-size', { count: names.length }),
      cave: cover,
      notes: [
        [names.length > 1 ? contents : factsOf(messages, cover), SOFT],
        [when.format(kept.savedAt)],
      ],
      actions: [
        { key: 'Enter', label: text('chooser.edit'), act: () => choose(kept) },
        { key: 'x', label: text('delete-draft'), act: remove },
        ...undo,
      ],
    };
  };
  const list = async (): Promise<Exhibition> => {
    const drafts = await desk.list();
    const trashed = (await desk.trash.list()).filter(({ kind }) => kind !== 'set');
    const undo = undoAction(studio, trashed, refresh);
    const exhibits = drafts.map((kept) => exhibitOf(kept, undo));
    const none: Exhibit = {
      label: '',
      cave: undefined,
      notes: [[text('no-drafts')]],
      actions: undo,
    };
    return {
      title: text('do-drafts'),
      subtitle: text('editor-drafts'),
      count: Math.max(1, drafts.length),
      chosen: Math.max(
        0,
        drafts.findIndex(({ name }) => name === desk.name),
      ),
      exhibitAt: (index) => exhibits[index] ?? none,
    };
  };

  let shown = await app.prepare(list());
  const chosen = await gallery<Kept>(studio, (done) => {
    choose = done;
    return () => shown;
  });
  if (!chosen || chosen.name === desk.name) return;
  desk.takeUp(chosen);
  studio.home = undefined;
}
