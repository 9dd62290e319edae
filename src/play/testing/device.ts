import { BotWorker } from '../bot-worker.ts';
import type { Device } from '../game-controller.ts';
import { Settings } from '../settings.ts';
import { type Changes, type StorageBackend, Store } from '../store.ts';

/** A store for tests, which can be made to fail. */
export class MemoryBackend implements StorageBackend {
  readonly texts: Map<string, string>;
  failure: { readonly name: string; readonly ofReads?: boolean } | undefined;

  constructor(texts: Readonly<Record<string, string>> = {}) {
    this.texts = new Map(Object.entries(texts));
  }

  async keys(): Promise<string[]> {
    return [...this.texts.keys()];
  }

  async read(key: string): Promise<string | undefined> {
    if (this.failure?.ofReads) throw new DOMException('', this.failure.name);
    return this.texts.get(key);
  }

  async write(changes: Changes): Promise<void> {
    if (this.failure) throw new DOMException('', this.failure.name);
    for (const [key, text] of Object.entries(changes)) {
      if (text === undefined) this.texts.delete(key);
      else this.texts.set(key, text);
    }
  }
}

/** A device that has just started, with the ids of the troubles that its store reports. */
export function testDevice(
  backend: StorageBackend = new MemoryBackend(),
): Device & { troubles: string[] } {
  const store = new Store(backend);
  const troubles: string[] = [];
  store.events.on('trouble', ({ id }) => troubles.push(id));
  return { store, settings: new Settings(store), botClient: new BotWorker(), troubles };
}
