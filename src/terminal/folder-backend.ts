import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import envPaths from 'env-paths';
import { createNanoEvents } from 'nanoevents';
import writeFileAtomic from 'write-file-atomic';
import { splitKey } from '../play/profiles/profiles.ts';
import type { Changes, StorageBackend } from '../play/store.ts';

export function dataFolder(): string {
  return process.env.OCTET_HOME || envPaths('octet', { suffix: '' }).data;
}

const UNSAFE = /[\p{Cc}/\\:*?"<>|%]/gu;
/** File systems allow 255 bytes, and an atomic write's temporary name adds up to 11. */
const MAX_NAME_BYTES = 244;
/** A key too long for a file name is stored under its hash, with the key in a second file. */
const LONG = '.long';
const KEY_FILE = '.key';

/**
 * Stores each key in its own file, replaced atomically. Writes are synchronous, so that nothing is
 * lost however the process ends.
 */
export class FolderBackend implements StorageBackend {
  /** `takeover` is emitted with the id of a game that another Octet process has claimed. */
  readonly events = createNanoEvents<{ takeover(game: string): void }>();
  readonly #folder: string;
  readonly #token = crypto.randomUUID();
  readonly #claimed = new Set<string>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Makes this process the only one that saves a profile's game, until another claims it. */
  claim(profile: string, game: string): void {
    try {
      this.#writeFile(ownerFile(profile, game), this.#token);
      this.#claimed.add(ownerFile(profile, game));
    } catch {
      // An unwritable folder is reported when the first save fails.
    }
  }

  async keys(): Promise<string[]> {
    if (!statSync(this.#folder, { throwIfNoEntry: false })) return [];
    return readdirSync(this.#folder).flatMap((name) => {
      if (/^([^%]|%[0-7][\dA-F])*\.json$/.test(name)) {
        return [decodeURIComponent(name.slice(0, -'.json'.length))];
      }
      return name.endsWith(LONG) ? (this.#readFile(name + KEY_FILE) ?? []) : [];
    });
  }

  async read(key: string): Promise<string | undefined> {
    return this.#readFile(fileNameOf(key));
  }

  async write(changes: Changes): Promise<void> {
    const entries = Object.entries(changes);
    for (const [profile, key] of Object.keys(changes).map(splitKey)) {
      const game = /^save\/(.*)/.exec(key)?.[1];
      if (game && this.#isTakenOver(ownerFile(profile, game))) {
        return this.events.emit('takeover', game);
      }
    }
    // Removals come last: a crash in between leaves one file too many, never one too few.
    for (const [key, text] of entries) if (text !== undefined) this.#writeKey(key, text);
    for (const [key, text] of entries) if (text === undefined) this.#removeKey(key);
  }

  #isTakenOver(file: string): boolean {
    return this.#claimed.has(file) && (this.#readFile(file) ?? this.#token) !== this.#token;
  }

  #writeKey(key: string, text: string): void {
    const name = fileNameOf(key);
    if (name.endsWith(LONG)) this.#writeFile(name + KEY_FILE, key);
    this.#writeFile(name, text);
  }

  #removeKey(key: string): void {
    const file = path.join(this.#folder, fileNameOf(key));
    rmSync(file, { force: true });
    if (file.endsWith(LONG)) rmSync(file + KEY_FILE, { force: true });
  }

  #readFile(name: string): string | undefined {
    try {
      return readFileSync(path.join(this.#folder, name), 'utf8');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw error;
    }
  }

  #writeFile(name: string, text: string): void {
    mkdirSync(this.#folder, { recursive: true });
    // Skip fsync: waiting for the disk on every move would make a real-time game stutter.
    writeFileAtomic.sync(path.join(this.#folder, name), text, { fsync: false });
  }
}

function ownerFile(profile: string, game: string): string {
  return `${profile && `${profile}-`}${game}.owner`;
}

function fileNameOf(key: string): string {
  const escaped = (character: string): string =>
    `%${(character.charCodeAt(0) & 127).toString(16).toUpperCase().padStart(2, '0')}`;
  const name = `${key.replaceAll(UNSAFE, escaped)}.json`;
  if (Buffer.byteLength(name) <= MAX_NAME_BYTES) return name;
  return createHash('sha256').update(key).digest('hex') + LONG;
}
