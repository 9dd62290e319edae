import { draftFrom, setOf } from '../../../../games/caves/editor/sets.ts';
import type { CaveSet, Entry } from '../../../../games/caves/files/set.ts';
import { entryOf } from '../../../../games/caves/files/write.ts';
import type { Kept } from '../../../../play/games/caves/desk.ts';
import { SOFT } from '../../../inks.ts';
import { confirm } from '../../../ui/menu.ts';
import type { Context } from '../context.ts';
import { ALARM, factsOf, inspected, numbered, troubleOf } from '../facts.ts';
import { type Exhibition, gallery } from '../gallery.ts';
import { isUnsaved, type Studio } from './studio.ts';

export function warnOfLevels({ app, kit }: Context, { levels }: Entry): void {
  if (levels > 1) app.notify(kit.messages.text('editor-levels'), { stays: true });
}

/** Resolves with the index of a cave. If one is in hand, the index past the last asks for a new one. */
export function chooseFromSet(
  context: Context,
  set: CaveSet,
  inHand?: number,
): Promise<number | undefined> {
  const { messages } = context.kit;
  const { text } = messages;
  const count = set.caves.length;
  return gallery<number>(context, (done) => {
    const add = { key: 'a', label: text('editor-add'), act: () => done(count) };
    const shown: Exhibition = {
      title: set.name || text('do-set'),
      subtitle: text('set-size', { count }),
      count,
      chosen: inHand ?? 0,
      exhibitAt(index) {
        const entry = set.caves[index]!;
        const inspection = inspected(entry);
        const { cave } = inspection;
        const edit = { key: 'Enter', label: text('chooser.edit'), act: () => done(index) };
        return {
          label: numbered(messages, index, entry.name),
          value: cave ? '' : '!',
          cave,
          notes: [
            [troubleOf(messages, inspection), ALARM],
            [cave ? factsOf(messages, cave) : '', SOFT],
            [text('do-set.about')],
          ],
          actions: [...(cave ? [edit] : []), ...(inHand === undefined ? [] : [add])],
        };
      },
    };
    return () => shown;
  });
}

/** Goes to another cave of the draft's set, which carries the one that is put down. */
export async function showSet(studio: Studio): Promise<void> {
  const { desk, home } = studio;
  const set = setOf(desk.draft);
  const inHand = desk.draft.source?.index ?? 0;
  const index = await chooseFromSet(studio, set, inHand);
  if (index === undefined || index === inHand) return;
  const isNew = index === set.caves.length;
  const caves = isNew ? [...set.caves, entryOf(desk.blank.cave)] : set.caves;
  const staysSaved = !isNew && !isUnsaved(studio);
  desk.adopt(draftFrom({ ...set, caves }, index), desk.name);
  // A map holds one cave, and must not get another in its place.
  studio.home =
    home?.format === 'bd'
      ? { ...home, cave: staysSaved ? desk.editor.cave : undefined }
      : undefined;
  warnOfLevels(studio, caves[index]!);
}

export async function showDrafts(studio: Studio): Promise<void> {
  const { app, kit, desk } = studio;
  const { messages } = kit;
  const { text, language } = messages;
  const when = new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' });
  const drafts = await app.prepare(desk.list());
  if (drafts.length === 0) return app.notify(text('no-drafts'));

  const chosen = await gallery<Kept>(studio, (done) => {
    const remove = async (kept: Kept): Promise<void> => {
      const question = text('editor-delete.question', { name: kept.draft.cave.name });
      if (!(await confirm(app, question, text('editor-delete.note')))) return;
      if (kept.name === desk.name) studio.home = undefined;
      await desk.remove(kept.name);
      if (drafts.length === 1) return done();
      drafts.splice(drafts.indexOf(kept), 1);
      shown = { ...shown, count: drafts.length, chosen: Math.min(shown.chosen, drafts.length - 1) };
    };
    let shown: Exhibition = {
      title: text('do-drafts'),
      subtitle: text('editor-drafts'),
      count: drafts.length,
      chosen: Math.max(
        0,
        drafts.findIndex(({ name }) => name === desk.name),
      ),
      exhibitAt(index) {
        const kept = drafts[index]!;
        const { cave } = kept.draft;
        return {
          label: ` ${cave.name || text('editor-untitled')}`,
          cave,
          notes: [[factsOf(messages, cave), SOFT], [when.format(kept.savedAt)]],
          actions: [
            { key: 'Enter', label: text('chooser.edit'), act: () => done(kept) },
            { key: 'x', label: text('delete-draft'), act: () => remove(kept) },
          ],
        };
      },
    };
    return () => shown;
  });
  if (!chosen || chosen.name === desk.name) return;
  desk.open(chosen.draft, chosen.name);
  studio.home = undefined;
}
