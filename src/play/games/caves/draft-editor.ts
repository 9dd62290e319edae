import { signal } from '@preact/signals-core';
import { createNanoEvents } from 'nanoevents';
import type { Cave } from '../../../games/caves/cave.ts';
import { type Draft, withRun } from '../../../games/caves/editor/draft.ts';
import { Editor } from '../../../games/caves/editor/editor.ts';
import { originOf } from '../../../games/caves/editor/origin.ts';
import {
  indexOf,
  setOf,
  summaryOf,
  turnedTo,
  withCave,
  withoutCave,
} from '../../../games/caves/editor/sets.ts';
import { writeSet } from '../../../games/caves/files/set.ts';
import { entryOf } from '../../../games/caves/files/write.ts';
import { track } from '../../signals.ts';
import type { Store } from '../../store.ts';
import { Drafts, type SavedDraft } from './drafts.ts';
import { restore } from './restore.ts';
import { Trash, type Trashed } from './trash.ts';

interface DraftEvents {
  /** Another draft has been opened. */
  open(): void;
  /** The editor has switched to another cave of the same set. */
  turn(from: Cave): void;
  /** A cave has been added to the set, removed from it or restored. */
  changeSet(): void;
}

/** The draft that is open in the editor. It is saved at every change. */
export class DraftEditor {
  readonly events = createNanoEvents<DraftEvents>();
  /** What a new draft starts as. */
  readonly blank: Draft;
  readonly trash: Trash;
  readonly #store: Store;
  readonly #drafts: Drafts;
  /** An `Editor` is mutated in place, so this counts its changes. The getters subscribe to it. */
  readonly #changes = signal(0);
  #editor: Editor;
  #name: string | undefined;
  #opened: Draft;

  constructor(store: Store, blank: Draft) {
    this.#store = store;
    this.#drafts = new Drafts(store);
    this.trash = new Trash(store);
    this.blank = this.#opened = blank;
    this.#editor = new Editor(blank);
  }

  /** Change it only through `work`. */
  get editor(): Editor {
    track(this.#changes);
    return this.#editor;
  }

  /** The name under which the draft is stored, or undefined before its first save. */
  get name(): string | undefined {
    track(this.#changes);
    return this.#name;
  }

  get draft(): Draft {
    const { cave, wantsAll } = this.editor.design;
    return { ...this.#opened, cave, wantsAll };
  }

  /** Opens the draft with that name, or else the most recent one, if there is any. */
  async resume(preferred?: string): Promise<void> {
    const names = await this.#drafts.names();
    for (const name of preferred ? [preferred, ...names] : names) {
      const saved = await this.#drafts.read(name);
      if (saved) return this.open(saved.draft, name);
    }
  }

  /** Reloads the current draft if it has since been saved from somewhere else. */
  async reloadIfChanged(): Promise<void> {
    if (this.name === undefined || (await this.#drafts.read(this.name))) return;
    const newer = (await this.list()).find(({ draft }) => draft.id === this.#opened.id);
    if (!newer) return;
    this.#load(newer.draft, newer.name);
    this.events.emit('changeSet');
  }

  /** Lists all drafts, newest first. */
  list(): Promise<SavedDraft[]> {
    return this.#drafts.list();
  }

  /** Without a name it is a new draft, which is saved at its first change. */
  open(draft: Draft, name?: string): void {
    this.#load(draft, name);
    this.events.emit('open');
  }

  /** Opens a saved draft. If it is already open, nothing changes, so its undo history survives. */
  openSaved({ draft, name }: SavedDraft): void {
    if (name !== this.name) this.open(draft, name);
  }

  /** Opens a draft and immediately saves it as a new one. */
  adopt(draft: Draft): void {
    this.open({ ...draft, id: undefined });
    this.#save();
  }

  /**
   * Edits a copy of a read-only cave. If it has been edited before, this reopens that draft and
   * returns true. May throw a Problem.
   */
  async editCopy(copy: Draft): Promise<boolean> {
    const origin = originOf(copy);
    const saved = (await this.list()).find(
      ({ draft }) => originOf(draft).fingerprint === origin.fingerprint,
    );
    if (!saved) {
      this.adopt({ ...copy, origin });
      return false;
    }
    this.openSaved(saved);
    const place = indexOf(copy);
    const index = originOf(saved.draft).places.indexOf(place);
    if (index >= 0) this.turnTo(index);
    else this.#changeSet(withCave(this.draft, setOf(copy).caves[place]!, Infinity, place));
    return true;
  }

  /** Switches to another cave of the set. Throws a Problem if that cave cannot be drawn. */
  turnTo(index: number): void {
    if (index === indexOf(this.#opened)) return;
    const from = this.editor.cave;
    this.#load(turnedTo(this.draft, index), this.name);
    this.#save();
    this.events.emit('turn', from);
  }

  addCave(): void {
    this.#changeSet(withCave(this.draft, entryOf(this.blank.cave)));
  }

  /** Moves a cave of the set to the trash. Throws a Problem if that would leave nothing to edit. */
  async removeCave(index: number): Promise<void> {
    const rest = withoutCave(this.draft, index);
    if (this.name === undefined) this.#save();
    const { draft } = this;
    const set = setOf(draft);
    const entry = set.caves[index]!;
    const trashed = this.trash.put({
      kind: 'cave',
      title: entry.name,
      text: writeSet({ ...set, caves: [entry] }),
      draftId: draft.id!,
      index,
      place: originOf(draft).places[index] ?? -1,
    });
    this.#changeSet({ ...rest, id: draft.id });
    await trashed;
  }

  work(change: (editor: Editor) => void): void {
    const { design } = this.editor;
    change(this.editor);
    if (this.editor.design === design) this.#changes.value++;
    else this.#save();
  }

  keepRun(run: string): void {
    this.#opened = { ...this.#opened, runs: withRun(this.#opened.runs, run) };
    this.#save();
  }

  /** Moves a draft to the trash, with all of its caves. */
  async remove({ name, draft }: SavedDraft): Promise<void> {
    if (name === this.name) this.open(this.blank);
    await this.trash.put({ kind: 'draft', title: summaryOf(draft).title, draft });
    await this.#drafts.remove(name);
  }

  async restore(item: Trashed): Promise<void> {
    await restore(this.#store, item);
    await this.reloadIfChanged();
  }

  #changeSet(draft: Draft): void {
    this.#load(draft, this.name);
    this.#save();
    this.events.emit('changeSet');
  }

  #load(draft: Draft, name: string | undefined): void {
    const { clipboard } = this.#editor;
    this.#editor = Object.assign(new Editor(draft), { clipboard });
    this.#opened = draft;
    this.#name = name;
    this.#changes.value++;
  }

  #save(): void {
    const { name, draft } = this.#drafts.save(this.draft, this.name);
    [this.#name, this.#opened] = [name, draft];
    this.#changes.value++;
  }
}
