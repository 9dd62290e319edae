import { plainText } from '../../../engine/text.ts';
import { MAX_NAME_LENGTH } from '../../../games/caves/cave.ts';
import { setOf, type Summary, summaryOf } from '../../../games/caves/editor/sets.ts';
import { type CaveSet, readSet, writeSet } from '../../../games/caves/files/set.ts';
import { PlayableSet } from '../../../games/caves/playable-set.ts';
import type { Store } from '../../store.ts';
import { StoredCollection } from '../../stored-collection.ts';
import { Drafts, type SavedDraft } from './drafts.ts';
import { type Original, packSet, parseSavedSet, type SavedSet, unpackSet } from './saved-set.ts';
import { Trash } from './trash.ts';

/** Leaves room for a number after a name that is taken. */
const MAX_STEM_LENGTH = MAX_NAME_LENGTH - 8;
/** Ends the name that a draft is played under, to keep its records apart from its original's. */
const DRAFT_SUFFIX = '*';

/** A set's entry in a list. */
export interface Listing {
  readonly name: string;
  readonly author: string;
  readonly count: number;
}

/** A draft, listed as a playable set. */
export interface OwnListing extends Summary {
  readonly name: string;
  readonly kept: SavedDraft;
}

/** A set that is on this device. */
export interface OpenSet {
  readonly playable: PlayableSet;
  /** Present if there is an encoding to choose. */
  readonly original?: Original | undefined;
  /** Present if it is one of the player's drafts. */
  readonly kept?: SavedDraft;
}

function stemOf(preferredName: string): string {
  return plainText(preferredName)
    .slice(0, MAX_STEM_LENGTH)
    .replace(/[\ud800-\udbff]$/, '');
}

function numbered(stem: string, copy: number): string {
  return copy === 1 ? stem : `${stem} (${copy})`;
}

export function ownSet({ name, kept: saved }: OwnListing): OpenSet {
  return { playable: new PlayableSet(name, setOf(saved.draft)), kept: saved };
}

/** The content for saving a set as a file. Text that could not be decoded keeps its bytes. */
export function contentOf({
  playable: { set },
  original,
}: OpenSet): string | Uint8Array<ArrayBuffer> {
  return original && set.garbled.length > 0 ? new Uint8Array(original.bytes) : writeSet(set);
}

/** The sets that can be played: the `.bd` files that a player has opened, and their own drafts. */
export class Sets {
  readonly #collection: StoredCollection<SavedSet>;
  readonly #drafts: Drafts;
  readonly #trash: Trash;

  constructor(store: Store) {
    this.#collection = new StoredCollection(store, 'cave-set', parseSavedSet);
    this.#drafts = new Drafts(store);
    this.#trash = new Trash(store);
  }

  async list(): Promise<Listing[]> {
    const listings: Listing[] = [];
    for (const name of await this.#collection.names()) {
      const saved = await this.#collection.read(name);
      if (saved) listings.push({ name, author: saved.author, count: saved.count });
    }
    return listings;
  }

  /** Lists the drafts, newest first. Where titles clash, all but the oldest are numbered. */
  async listOwn(): Promise<OwnListing[]> {
    const taken = new Set(await this.#collection.names());
    const drafts = await this.#drafts.list();
    const listings = drafts
      .sort((one, other) => one.draft.id.localeCompare(other.draft.id))
      .map((saved) => {
        const summary = summaryOf(saved.draft);
        for (let copy = 1; ; copy++) {
          const name = numbered(stemOf(summary.title), copy) + DRAFT_SUFFIX;
          if (taken.has(name)) continue;
          taken.add(name);
          return { ...summary, name, kept: saved };
        }
      });
    return listings.sort((one, other) => other.kept.savedAt - one.kept.savedAt);
  }

  async find(name: string): Promise<OpenSet | undefined> {
    const saved = await this.#collection.read(name);
    if (saved) {
      const { set, original } = unpackSet(saved);
      return { playable: new PlayableSet(name, set), original };
    }
    const own = (await this.listOwn()).find((listing) => listing.name === name);
    return own && ownSet(own);
  }

  async findPlayable(name: string): Promise<PlayableSet | undefined> {
    return (await this.find(name))?.playable;
  }

  /** Saves a set under its own or its file's name, numbered if taken, and returns the name. */
  async keep(set: CaveSet, fileName: string, bytes?: Uint8Array): Promise<string> {
    const saved = packSet(set, bytes && { bytes, encoding: 'utf-8' });
    // A file that is opened again keeps the encoding that has been chosen for it.
    for (const name of saved.original ? await this.#collection.names() : []) {
      const other = await this.#collection.read(name);
      if (other?.original?.bytes === saved.original?.bytes) return name;
    }
    const preferredName = set.name || fileName.replace(/(?<=.)\.bd$/i, '').replaceAll('_', ' ');
    return this.store(stemOf(preferredName) || stemOf(set.caves[0]!.name), saved);
  }

  /** Decodes a saved file again in another encoding. Returns its name, which may have changed. */
  async recode({ playable, original }: OpenSet, encoding: string): Promise<string> {
    const { bytes } = original!;
    const set = readSet(bytes, encoding);
    const preferredName =
      set.name === playable.set.name ? playable.name : stemOf(set.name) || playable.name;
    return this.store(preferredName, packSet(set, { bytes, encoding }), playable.name);
  }

  /** Saves a set and returns its name, which is numbered if a different set has that name. */
  async store(preferredName: string, saved: SavedSet, replaced?: string): Promise<string> {
    for (let copy = 1; ; copy++) {
      const name = numbered(
        copy === 1 && preferredName ? preferredName : stemOf(preferredName) || '1',
        copy,
      );
      const other = name === replaced ? undefined : await this.#collection.read(name);
      const isSame =
        other?.text === saved.text &&
        (!other.original || other.original.bytes === saved.original?.bytes);
      if (other && !isSame) continue;
      await this.#collection.keep(name, saved, replaced);
      return name;
    }
  }

  /** Moves a set to the trash. */
  async remove(name: string): Promise<void> {
    const set = await this.#collection.read(name);
    if (!set) return;
    await this.#trash.put({ kind: 'set', title: name, set });
    await this.#collection.remove(name);
  }
}
