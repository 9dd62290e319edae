import { withCave } from '../../../games/caves/editor/sets.ts';
import { readSet } from '../../../games/caves/files/set.ts';
import type { Store } from '../../store.ts';
import { Drafts, type SavedDraft } from './drafts.ts';
import { packSet } from './saved-set.ts';
import { Sets } from './sets.ts';
import { Trash, type Trashed } from './trash.ts';

/** The draft of that id, which is first brought back if it is in the trash. */
async function draftWith(store: Store, id: string): Promise<SavedDraft | undefined> {
  const find = async (): Promise<SavedDraft | undefined> =>
    (await new Drafts(store).list()).find(({ draft }) => draft.id === id);
  const kept = await find();
  if (kept) return kept;
  const trashed = (await new Trash(store).list()).find(
    (item) => item.kind === 'draft' && item.draft.id === id,
  );
  if (trashed) await restore(store, trashed);
  return find();
}

/** Puts a deleted thing back where it was. A cave whose draft is gone becomes a set of its own. */
export async function restore(store: Store, item: Trashed): Promise<void> {
  const [drafts, sets] = [new Drafts(store), new Sets(store)];
  if (item.kind === 'set') await sets.store(item.title, item.set);
  else if (item.kind === 'draft') await drafts.save(item.draft).written;
  else {
    const set = readSet(item.text);
    const kept = await draftWith(store, item.draftId);
    const whole = kept && withCave(kept.draft, set.caves[0]!, item.index, item.place);
    await (whole ? drafts.save(whole, kept.name).written : sets.store(item.title, packSet(set)));
  }
  await new Trash(store).forget(item);
}
