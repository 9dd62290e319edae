// A library is a `.zip` file or a folder of sets. It is listed by its files' names, and a set is
// read only when it is opened, so that a thousand list at once and a damaged one costs only itself.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import * as v from 'valibot';
import { Problem } from '../../../engine/message.ts';
import { plainText } from '../../../engine/text.ts';
import { caveFileOf } from '../../../games/caves/files/format.ts';
import { MAX_FILE_BYTES, readSet } from '../../../games/caves/files/set.ts';
import type { Store } from '../../store.ts';
import { StoredCollection } from '../../stored-collection.ts';
import { Sets } from './sets.ts';

export const MAX_LIBRARY_MEGABYTES = 64;
export const MAX_LIBRARY_BYTES = MAX_LIBRARY_MEGABYTES * 1024 * 1024;
export const MAX_LIBRARY_SETS = 5000;
const MAX_NAME_LENGTH = 60;

const pathsSchema = v.array(v.string());
/** In base64: the `.zip` file, or each file of the folder in the order of the paths. */
const contentSchema = v.union([
  v.object({ zip: v.string() }),
  v.object({ files: v.array(v.string()) }),
]);

type Content = v.InferOutput<typeof contentSchema>;

export interface FolderFile {
  /** From the folder down, with slashes. */
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

export interface LibraryEntry {
  readonly path: string;
  readonly title: string;
  readonly folder: string;
}

/** macOS puts a hidden companion of each file into an archive. */
function isSetFile(path: string): boolean {
  return /\.(bd|gds)$/i.test(path) && !/(^|\/)(\.|__MACOSX\/)/.test(path);
}

function checkLimits(sets: number, bytes: number): void {
  if (bytes > MAX_LIBRARY_BYTES || sets > MAX_LIBRARY_SETS)
    throw new Problem('library-too-large', {
      megabytes: MAX_LIBRARY_MEGABYTES,
      sets: MAX_LIBRARY_SETS,
    });
}

function entriesOf(paths: readonly string[]): LibraryEntry[] {
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  const words = (name: string): string => plainText(name.replaceAll('_', ' '));
  return paths
    .map((path) => {
      const parts = path.split('/');
      return {
        path,
        title: words(parts.pop()!.replace(/\.\w+$/, '')),
        folder: words(parts.at(-1) ?? ''),
      };
    })
    .sort((one, other) => compare(one.folder, other.folder) || compare(one.title, other.title));
}

function searchable(text: string): string {
  return text.normalize('NFD').replaceAll(/\p{M}/gu, '').toLowerCase();
}

/** The entries whose path has every word of the query, whatever the case and the accents. */
export function search(entries: readonly LibraryEntry[], query: string): LibraryEntry[] {
  const words = searchable(query).split(/[\s_]+/);
  return entries.filter(({ path }) => {
    const text = searchable(path).replaceAll(/[\s_]/g, '');
    return words.every((word) => text.includes(word));
  });
}

export class Libraries {
  readonly #store: Store;
  readonly #paths: StoredCollection<string[]>;
  readonly #contents: StoredCollection<Content>;

  constructor(store: Store) {
    this.#store = store;
    this.#paths = new StoredCollection(store, 'cave-library', (data) => v.parse(pathsSchema, data));
    this.#contents = new StoredCollection(store, 'cave-library-content', (data) =>
      v.parse(contentSchema, data),
    );
  }

  async list(): Promise<{ name: string; count: number }[]> {
    const names = (await this.#paths.names()).sort();
    return Promise.all(
      names.map(async (name) => ({ name, count: (await this.#paths.read(name))?.length ?? 0 })),
    );
  }

  /** Throws a Problem if there is no such library. */
  async entries(name: string): Promise<LibraryEntry[]> {
    const paths = await this.#paths.read(name);
    if (!paths) throw new Problem('set-missing', { name });
    return entriesOf(paths);
  }

  /** Stores a `.zip` file, and returns the library's name. Throws a Problem. */
  async addZip(fileName: string, bytes: Uint8Array): Promise<string> {
    checkLimits(0, bytes.length);
    const paths = (await (await import('./zip.ts')).pathsInZip(bytes)).filter(isSetFile);
    checkLimits(paths.length, 0);
    return this.#add(fileName.replace(/(?<=.)\.zip$/i, ''), paths, { zip: toBase64(bytes) });
  }

  /** Stores the sets among a folder's files, and returns the library's name. Throws a Problem. */
  async addFolder(name: string, all: readonly FolderFile[]): Promise<string> {
    const sets = all.filter(({ path }) => isSetFile(path));
    checkLimits(
      sets.length,
      sets.reduce((sum, { size }) => sum + Math.min(size, MAX_FILE_BYTES + 1), 0),
    );
    const files: string[] = [];
    // A few at a time, since a process may have only so many files open.
    while (files.length < sets.length) {
      const batch = await Promise.all(
        sets.slice(files.length, files.length + 64).map((file) => file.read()),
      );
      files.push(...batch.map((bytes) => toBase64(bytes)));
    }
    return this.#add(
      name,
      sets.map(({ path }) => path),
      { files },
    );
  }

  /** Copies a set to the player's own sets, and returns its name there. Throws a Problem. */
  async open(name: string, path: string): Promise<string> {
    const [paths, content] = await Promise.all([this.#paths.read(name), this.#contents.read(name)]);
    if (!content || !paths?.includes(path)) throw new Problem('set-missing', { name: path });
    const stored =
      'zip' in content
        ? await (await import('./zip.ts')).fileInZip(fromBase64(content.zip), path)
        : fromBase64(content.files[paths.indexOf(path)] ?? '');
    const { bytes, stem } = caveFileOf(stored, path.split('/').at(-1)!);
    return new Sets(this.#store).keep(readSet(bytes), stem, bytes);
  }

  /** The sets that were opened from it stay. */
  async remove(name: string): Promise<void> {
    await this.#paths.remove(name);
    await this.#contents.remove(name);
  }

  /** A library with the same name and the same files is replaced. Any other keeps its name. */
  async #add(wanted: string, paths: string[], content: Content): Promise<string> {
    if (paths.length === 0) throw new Problem('library-empty');
    const stem = Array.from(plainText(wanted)).slice(0, MAX_NAME_LENGTH).join('') || '1';
    for (let copy = 1; ; copy++) {
      const name = copy === 1 ? stem : `${stem} (${copy})`;
      const other = await this.#paths.read(name);
      if (other && other.join() !== paths.join()) continue;
      await this.#store.write({
        [`cave-library/${name}`]: paths,
        [`cave-library-content/${name}`]: content,
      });
      return name;
    }
  }
}
