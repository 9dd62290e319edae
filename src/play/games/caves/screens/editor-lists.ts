// The view models of the cave editor's two lists.
import { signal, type Signal } from '@preact/signals-core';
import type { Cave } from '../../../../games/caves/cave.ts';
import { indexOf, setOf, summaryOf } from '../../../../games/caves/editor/sets.ts';
import type { CaveSet } from '../../../../games/caves/files/set.ts';
import { PlayableSet } from '../../../../games/caves/playable-set.ts';
import type { Messages } from '../../../../i18n/messages.ts';
import type { ScreenContext } from '../../../screens/front-end.ts';
import type { DraftEditor } from '../draft-editor.ts';
import type { SavedDraft } from '../drafts.ts';
import { TRASH_DAYS, type Trashed } from '../trash.ts';
import { type CaveList, contentsOf, setList } from './cave-list.ts';

export interface DraftItem {
  readonly saved: SavedDraft;
  readonly title: string;
  /** The names of its caves, and those in a sentence. */
  readonly names: readonly string[];
  readonly contents: string;
  readonly cover: Cave;
  readonly date: string;
  readonly isOpen: boolean;
}

/** Every draft on the device. */
export class DraftList {
  readonly items = signal<readonly DraftItem[]>([]);
  readonly trashed = signal<readonly Trashed[]>([]);
  readonly #context: Pick<ScreenContext, 'messages' | 'frontEnd'>;
  readonly #draftEditor: DraftEditor;

  constructor(context: Pick<ScreenContext, 'messages' | 'frontEnd'>, draftEditor: DraftEditor) {
    this.#context = context;
    this.#draftEditor = draftEditor;
  }

  async refresh(): Promise<void> {
    const { messages } = this.#context;
    const dates = new Intl.DateTimeFormat(messages.language, {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const [drafts, trashed] = [
      await this.#draftEditor.list(),
      await this.#draftEditor.trash.list(),
    ];
    this.trashed.value = trashed.filter(({ kind }) => kind !== 'set');
    this.items.value = drafts.map((saved) => {
      const { title, names, cover } = summaryOf(saved.draft);
      return {
        saved,
        title: title || messages.text('editor-untitled'),
        names,
        contents: contentsOf(messages, names),
        cover,
        date: dates.format(saved.savedAt),
        isOpen: saved.name === this.#draftEditor.name,
      };
    });
  }

  open({ saved }: DraftItem): void {
    this.#draftEditor.openSaved(saved);
  }

  /** Moves a draft to the trash, if the author confirms that. */
  async remove({ saved, title, contents }: DraftItem): Promise<void> {
    const { frontEnd, messages } = this.#context;
    const note = `${contents}. ${messages.text('editor-delete.note', { days: TRASH_DAYS })}`;
    if (!(await frontEnd.confirm(messages.text('editor-delete.question', { name: title }), note)))
      return;
    await frontEnd.prepare(this.#draftEditor.remove(saved).then(() => this.refresh()));
  }

  async restore(item: Trashed): Promise<void> {
    await this.#draftEditor.restore(item);
    await this.refresh();
  }
}

/** A set that is not stored under any name, as a list. */
export function listToEdit(messages: Messages, set: CaveSet): CaveList {
  return setList(messages, { playable: new PlayableSet(set.name || messages.text('do-set'), set) });
}

/** The caves of the draft that is open. Each of its methods may throw a Problem. */
export class DraftCaves {
  readonly list: Signal<CaveList>;
  readonly trashed = signal<readonly Trashed[]>([]);
  readonly #messages: Messages;
  readonly #draftEditor: DraftEditor;
  readonly #onOpened: () => void;

  constructor(messages: Messages, draftEditor: DraftEditor, onOpened: () => void) {
    this.#messages = messages;
    this.#draftEditor = draftEditor;
    this.#onOpened = onOpened;
    this.list = signal(listToEdit(messages, setOf(draftEditor.draft)));
  }

  get openIndex(): number {
    return indexOf(this.#draftEditor.draft);
  }

  get canRemove(): boolean {
    return this.list.value.entries.length > 1;
  }

  async readTrash(): Promise<void> {
    const trashed = await this.#draftEditor.trash.list();
    const { id } = this.#draftEditor.draft;
    this.trashed.value = trashed.filter((item) => item.kind === 'cave' && item.draftId === id);
  }

  open(index: number): void {
    if (index === this.openIndex) return;
    this.#draftEditor.turnTo(index);
    this.#onOpened();
  }

  add(): void {
    this.#draftEditor.addCave();
  }

  async remove(index: number): Promise<void> {
    await this.#draftEditor.removeCave(index);
    await this.#refresh();
  }

  async restore(item: Trashed): Promise<void> {
    await this.#draftEditor.restore(item);
    await this.#refresh();
  }

  async #refresh(): Promise<void> {
    this.list.value = listToEdit(this.#messages, setOf(this.#draftEditor.draft));
    await this.readTrash();
  }
}
