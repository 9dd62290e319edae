import { withCave } from '../../../games/caves/editor/sets.ts';
import { readSet } from '../../../games/caves/files/set.ts';
import type { Store } from '../../store.ts';
import { Drafts, type SavedDraft } from './drafts.ts';
import { packSet } from './saved-set.ts';
import { Sets } from './sets.ts';
import { Trash, type Trashed } from './trash.ts';

/** Finds the draft with that id, restoring it first if it is in the trash. */
async function findOrRestoreDraft(store: Store, id: string): Promise<SavedDraft | undefined> {
  const find = async (): Promise<SavedDraft | undefined> =>
    (await new Drafts(store).list()).find(({ draft }) => draft.id === id);
  const saved = await find();
  if (saved) return saved;
  const trashed = (await new Trash(store).list()).find(
    (item) => item.kind === 'draft' && item.draft.id === id,
  );
  if (trashed) await restore(store, trashed);
  return find();
}

/** Restores a deleted item. A cave whose draft no longer exists becomes a set of its own. */
export async function restore(store: Store, item: Trashed): Promise<void> {
  const [drafts, sets] = [new Drafts(store), new Sets(store)];
  if (item.kind === 'set') await sets.store(item.title, item.set);
  else if (item.kind === 'draft') await drafts.save(item.draft).written;
  else {
    const set = readSet(item.text);
    const saved = await findOrRestoreDraft(store, item.draftId);
    const merged = saved && withCave(saved.draft, set.caves[0]!, item.index, item.place);
    await (merged ? drafts.save(merged, saved.name).written : sets.store(item.title, packSet(set)));
  }
  await new Trash(store).forget(item);
}
