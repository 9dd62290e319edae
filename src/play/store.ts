import { createNanoEvents, type Emitter } from 'nanoevents';
import * as v from 'valibot';
import { type Message, Problem } from '../engine/message.ts';
import { deviceKey, FIRST_PROFILE, isCommon, prefixOf } from './profiles/keys.ts';

const VERSION = 1;

/** The new text for each key. Undefined removes the key. */
export type Changes = Readonly<Record<string, string | undefined>>;

/** A device's persistent storage. Any call may fail. */
export interface StorageBackend {
  keys(): Promise<string[]>;
  read(key: string): Promise<string | undefined>;
  /** Makes all of the changes or none. */
  write(changes: Changes): Promise<void>;
}

export interface Contents {
  readonly items: Map<string, unknown>;
  readonly damaged: Map<string, string>;
}

interface StoreEvents {
  /** Something that the player should be told, such as that the storage is full. */
  trouble(message: Message): void;
  /** A write has succeeded, and has stored something under these keys. */
  write(keys: readonly string[]): void;
  /** A backup has been imported. */
  import(): void;
}

const storedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), data: v.unknown() }),
);

export function textOf(data: unknown): string {
  return JSON.stringify({ version: VERSION, data });
}

function serializeAll(values: Readonly<Record<string, unknown>>): Changes {
  return Object.fromEntries(
    Object.entries(values).map(([key, data]) => [key, data === undefined ? data : textOf(data)]),
  );
}

function asideKey(key: string): string {
  return `aside/${key}/${Date.now()}`;
}

function causeOf(error: unknown): string {
  return error instanceof Error ? error.message || error.name : String(error);
}

/** The part of a device's storage that one profile sees: its own keys, and the common ones. */
function partOf(device: StorageBackend, profile: string): StorageBackend {
  const prefix = prefixOf(profile);
  return {
    keys: async () =>
      (await device.keys()).flatMap((key) =>
        isCommon(key) ? key : key.startsWith(prefix) ? key.slice(prefix.length) : [],
      ),
    read: (key) => device.read(deviceKey(profile, key)),
    write: (changes) =>
      device.write(
        Object.fromEntries(
          Object.entries(changes).map(([key, text]) => [deviceKey(profile, key), text]),
        ),
      ),
  };
}

/**
 * One profile's data on a device, as versioned JSON under separate keys, so that one corrupt item
 * does not affect the rest. Storage errors never stop a game: what cannot be written is held in
 * memory. Only `readAll` and `writeAll`, which serve backups and profiles, throw a Problem.
 */
export class Store {
  /** The profile's id. The first profile has no prefix, so its store also sees the others' keys. */
  readonly profile: string;
  readonly events: Emitter<StoreEvents>;
  readonly #device: StorageBackend;
  readonly #backend: StorageBackend;
  readonly #unsaved = new Map<string, string | undefined>();
  /** Keys whose stored text could not be read or set aside, and so must not be overwritten. */
  readonly #readOnlyKeys = new Set<string>();
  #hasWarned = false;

  constructor(
    device: StorageBackend,
    profile = FIRST_PROFILE,
    events = createNanoEvents<StoreEvents>(),
  ) {
    this.profile = profile;
    this.events = events;
    this.#device = device;
    this.#backend = partOf(device, profile);
  }

  /** The store of any profile on this device. It reports to the same listeners. */
  of(profile: string): Store {
    return profile === this.profile ? this : new Store(this.#device, profile, this.events);
  }

  async keys(prefix: string): Promise<string[]> {
    const stored = await this.#backend.keys().catch((error: unknown) => {
      this.#warn(error);
      return [];
    });
    return this.#withUnsaved(stored)
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));
  }

  /** Reads every wanted key, and lists the texts it cannot parse separately. It writes nothing. */
  async readAll(isWanted: (key: string) => boolean): Promise<Contents> {
    const contents: Contents = { items: new Map(), damaged: new Map() };
    try {
      for (const key of this.#withUnsaved(await this.#backend.keys())
        .filter(isWanted)
        .sort()) {
        const text = this.#unsaved.get(key) ?? (await this.#backend.read(key));
        if (text === undefined) continue;
        const parsed = v.safeParse(storedSchema, text);
        if (parsed.success) contents.items.set(key, parsed.output.data);
        else contents.damaged.set(key, text);
      }
    } catch (error) {
      throw new Problem('data-unreadable', { cause: causeOf(error) });
    }
    return contents;
  }

  /** Like `write`, but throws if the backend fails. `aside` holds damaged texts to set aside. */
  async writeAll(
    values: Readonly<Record<string, unknown>>,
    aside: ReadonlyMap<string, string> = new Map(),
  ): Promise<void> {
    const texts = [...aside].map(([key, text]) => [asideKey(key), text] as const);
    try {
      await this.#backend.write({ ...Object.fromEntries(texts), ...serializeAll(values) });
    } catch (error) {
      throw new Problem('data-unwritable', { cause: causeOf(error) });
    }
    for (const key of Object.keys(values)) this.#unsaved.delete(key);
    this.events.emit('write', Object.keys(values));
    this.events.emit('import');
  }

  /** If `parse` throws, the data is moved to an `aside/` key and treated as missing. */
  async read<T>(key: string, parse: (data: unknown) => T): Promise<T | undefined> {
    const text = await this.#readText(key);
    if (text === undefined) return undefined;
    try {
      return parse(v.parse(storedSchema, text).data);
    } catch {
      const aside = { [asideKey(key)]: text, [key]: undefined };
      if (!(await this.#commit(aside))) this.#readOnlyKeys.add(key);
      this.events.emit('trouble', { id: 'data-set-aside', values: { kind: key.split('/')[0]! } });
      return undefined;
    }
  }

  /** Stores values under their keys atomically. Undefined removes a key. */
  async write(values: Readonly<Record<string, unknown>>): Promise<void> {
    await this.#commit(serializeAll(values));
  }

  #withUnsaved(stored: readonly string[]): string[] {
    const keys = new Set(stored);
    for (const [key, text] of this.#unsaved) {
      if (text === undefined) keys.delete(key);
      else keys.add(key);
    }
    return [...keys];
  }

  async #readText(key: string): Promise<string | undefined> {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key);
    try {
      return await this.#backend.read(key);
    } catch (error) {
      this.#readOnlyKeys.add(key);
      this.#warn(error);
      return undefined;
    }
  }

  async #commit(changes: Changes): Promise<boolean> {
    const entries = Object.entries(changes);
    for (const [key, text] of entries) this.#unsaved.set(key, text);
    if (entries.some(([key]) => this.#readOnlyKeys.has(key))) return false;
    try {
      await this.#backend.write(changes);
    } catch (error) {
      this.#warn(error);
      return false;
    }
    for (const [key, text] of entries) {
      if (this.#unsaved.get(key) === text) this.#unsaved.delete(key);
    }
    this.events.emit(
      'write',
      entries.flatMap(([key, text]) => (text === undefined ? [] : key)),
    );
    return true;
  }

  #warn(error: unknown): void {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    const isFull = error instanceof Error && error.name === 'QuotaExceededError';
    this.events.emit('trouble', { id: isFull ? 'storage-full' : 'storage-blocked' });
  }
}
