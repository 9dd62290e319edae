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
const NAME_LENGTH = MAX_NAME_LENGTH - 8;
/** Ends the name under which a draft is played, so that its records are not those of its original. */
const DRAFT_MARK = '*';

/** What a list says of a set. */
export interface Listing {
  readonly name: string;
  readonly author: string;
  readonly count: number;
}

/** A draft as a set to play. */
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

function stemOf(wish: string): string {
  return plainText(wish)
    .slice(0, NAME_LENGTH)
    .replace(/[\ud800-\udbff]$/, '');
}

function numbered(stem: string, copy: number): string {
  return copy === 1 ? stem : `${stem} (${copy})`;
}

export function ownSet({ name, kept }: OwnListing): OpenSet {
  return { playable: new PlayableSet(name, setOf(kept.draft)), kept };
}

/** What saving a set as a file writes. Letters that could not be read keep their bytes. */
export function contentOf({
  playable: { set },
  original,
}: OpenSet): string | Uint8Array<ArrayBuffer> {
  return original && set.garbled.length > 0 ? new Uint8Array(original.bytes) : writeSet(set);
}

/** The sets that can be played: the `.bd` files that a player has opened, and their own drafts. */
export class Sets {
  readonly #library: StoredCollection<SavedSet>;
  readonly #drafts: Drafts;
  readonly #trash: Trash;

  constructor(store: Store) {
    this.#library = new StoredCollection(store, 'cave-set', parseSavedSet);
    this.#drafts = new Drafts(store);
    this.#trash = new Trash(store);
  }

  async list(): Promise<Listing[]> {
    const listings: Listing[] = [];
    for (const name of await this.#library.names()) {
      const kept = await this.#library.read(name);
      if (kept) listings.push({ name, author: kept.author, count: kept.count });
    }
    return listings;
  }

  /** The latest first. Of drafts with one title the oldest keeps it, and the rest are numbered. */
  async listOwn(): Promise<OwnListing[]> {
    const taken = new Set(await this.#library.names());
    const drafts = await this.#drafts.list();
    const listings = drafts
      .sort((one, other) => one.draft.id.localeCompare(other.draft.id))
      .map((kept) => {
        const summary = summaryOf(kept.draft);
        for (let copy = 1; ; copy++) {
          const name = numbered(stemOf(summary.title), copy) + DRAFT_MARK;
          if (taken.has(name)) continue;
          taken.add(name);
          return { ...summary, name, kept };
        }
      });
    return listings.sort((one, other) => other.kept.savedAt - one.kept.savedAt);
  }

  async find(name: string): Promise<OpenSet | undefined> {
    const kept = await this.#library.read(name);
    if (kept) {
      const { set, original } = unpackSet(kept);
      return { playable: new PlayableSet(name, set), original };
    }
    const own = (await this.listOwn()).find((listing) => listing.name === name);
    return own && ownSet(own);
  }

  async findPlayable(name: string): Promise<PlayableSet | undefined> {
    return (await this.find(name))?.playable;
  }

  /** Keeps a set under its name or its file's, numbered if another set has that. Returns the name. */
  async keep(set: CaveSet, fileName: string, bytes?: Uint8Array): Promise<string> {
    const kept = packSet(set, bytes && { bytes, encoding: 'utf-8' });
    // A file that is opened again keeps the encoding that has been chosen for it.
    for (const name of kept.original ? await this.#library.names() : []) {
      const other = await this.#library.read(name);
      if (other?.original?.bytes === kept.original?.bytes) return name;
    }
    const wish = set.name || fileName.replace(/(?<=.)\.bd$/i, '').replaceAll('_', ' ');
    return this.store(stemOf(wish) || stemOf(set.caves[0]!.name), kept);
  }

  /** Reads a kept file again in another encoding. Returns its name, which may have changed with it. */
  async recode({ playable, original }: OpenSet, encoding: string): Promise<string> {
    const { bytes } = original!;
    const set = readSet(bytes, encoding);
    const wish = set.name === playable.set.name ? playable.name : stemOf(set.name) || playable.name;
    return this.store(wish, packSet(set, { bytes, encoding }), playable.name);
  }

  /** Stores a set under the first numbered name that is free or holds it, and returns that name. */
  async store(wish: string, kept: SavedSet, replaced?: string): Promise<string> {
    for (let copy = 1; ; copy++) {
      const name = numbered(copy === 1 && wish ? wish : stemOf(wish) || '1', copy);
      const other = name === replaced ? undefined : await this.#library.read(name);
      const isSame =
        other?.text === kept.text &&
        (!other.original || other.original.bytes === kept.original?.bytes);
      if (other && !isSame) continue;
      await this.#library.keep(name, kept, replaced);
      return name;
    }
  }

  /** Moves a set to the trash. */
  async remove(name: string): Promise<void> {
    const set = await this.#library.read(name);
    if (!set) return;
    await this.#trash.put({ kind: 'set', title: name, set });
    await this.#library.remove(name);
  }
}
