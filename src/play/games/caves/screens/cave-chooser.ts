import { type Signal, signal } from '@preact/signals-core';
import { CAMPAIGN } from '../../../../games/caves/campaign/index.ts';
import type { Setup } from '../../../../games/caves/rules.ts';
import type { RecordSheet } from '../../../records.ts';
import type { ScreenContext } from '../../../screens/front-end.ts';
import type { Store } from '../../../store.ts';
import { Libraries } from '../libraries.ts';
import { campaignSetup } from '../next-steps.ts';
import { loadProgress, type Progress } from '../progress.ts';
import { restore } from '../restore.ts';
import { type Listing, type OpenSet, type OwnListing, ownSet, Sets } from '../sets.ts';
import { Trash, TRASH_DAYS, type Trashed } from '../trash.ts';
import { campaignList, type CaveList, setList } from './cave-list.ts';

/** All the caves on this device, apart from the campaign's. */
interface Contents {
  readonly progress: Progress;
  readonly sets: readonly Listing[];
  readonly drafts: readonly OwnListing[];
  readonly libraries: readonly { readonly name: string; readonly count: number }[];
  readonly trashed: readonly Trashed[];
}

async function loadContents(store: Store): Promise<Contents> {
  const stored = new Sets(store);
  const [progress, sets, drafts, libraries, trashed] = await Promise.all([
    loadProgress(store),
    stored.list(),
    stored.listOwn(),
    new Libraries(store).list(),
    new Trash(store).list(),
  ]);
  return { progress, sets, drafts, libraries, trashed };
}

/** The view model of the cave chooser: the campaign, the player's drafts and the opened sets. */
export class CaveChooser {
  readonly contents: Signal<Contents>;
  readonly #context: Omit<ScreenContext, 'definition'>;
  readonly #sets: Sets;

  private constructor(context: Omit<ScreenContext, 'definition'>, contents: Contents) {
    this.#context = context;
    this.#sets = new Sets(context.device.store);
    this.contents = signal(contents);
  }

  static async load(context: Omit<ScreenContext, 'definition'>): Promise<CaveChooser> {
    return new CaveChooser(context, await loadContents(context.device.store));
  }

  /** The cave that was chosen last. */
  get current(): Setup {
    return this.contents.value.progress.current;
  }

  get campaign(): CaveList {
    return campaignList(this.#context.messages);
  }

  /** How much of the campaign has been won. */
  get campaignSummary(): string {
    const won = CAMPAIGN.filter((_, index) => this.recordsOf(campaignSetup(index))).length;
    return this.#context.messages.text('caves-won', { won, count: CAMPAIGN.length });
  }

  /** A cave has records once it has been won. */
  recordsOf(setup: Setup | undefined): RecordSheet | undefined {
    return setup && this.contents.value.progress.sheetOf(setup);
  }

  draftList(draft: OwnListing): CaveList {
    return setList(this.#context.messages, ownSet(draft));
  }

  /** A set or a draft, by the name under which it is played. */
  async findList(name: string): Promise<CaveList | undefined> {
    const set = await this.#sets.find(name);
    return set && setList(this.#context.messages, set);
  }

  /** Reads a set's file again in another encoding, which may change its name too. */
  async recode(set: OpenSet, encoding: string): Promise<CaveList> {
    const name = await this.#sets.recode(set, encoding);
    await this.refresh();
    return (await this.findList(name))!;
  }

  /** Moves a set to the trash, if the player confirms that. */
  async remove(name: string): Promise<boolean> {
    const { frontEnd, messages } = this.#context;
    const note = messages.text('confirm-remove.note', { days: TRASH_DAYS });
    if (!(await frontEnd.confirm(messages.text('confirm-remove', { name }), note))) return false;
    await this.#sets.remove(name);
    await this.refresh();
    return true;
  }

  async restore(item: Trashed): Promise<void> {
    await restore(this.#context.device.store, item);
    await this.refresh();
  }

  /** Reads the store again, after the editor or an import has changed it. */
  async refresh(): Promise<void> {
    this.contents.value = await loadContents(this.#context.device.store);
  }
}
