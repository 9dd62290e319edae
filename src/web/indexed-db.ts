import { createStore, get, keys, promisifyRequest, type UseStore } from 'idb-keyval';
import type { StorageBackend } from '../play/store.ts';

const database = createStore('octet', 'shelf');
const running = new Set<IDBTransaction>();
/** Set while the page waits in the browser's back/forward cache. Resolves when it is shown again. */
let cached: Promise<unknown> | undefined;

// Safari freezes a cached page with its transactions, and they then block every other Octet page.
addEventListener('pagehide', ({ persisted }) => {
  if (!persisted) return;
  cached = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
  for (const transaction of running) {
    running.delete(transaction);
    try {
      transaction.abort();
    } catch {
      // It is being committed already, which needs nothing more of the page.
    }
  }
});
addEventListener('pageshow', () => (cached = undefined));

/** Runs a transaction. One that the back/forward cache interrupts is run again on the page's return. */
const table: UseStore = async (mode, work) => {
  let transaction: IDBTransaction | undefined;
  for (;;) {
    if (cached) await cached;
    try {
      return await database(mode, (store) => {
        running.add((transaction = store.transaction));
        return work(store);
      });
    } catch (error) {
      if (!transaction || running.has(transaction)) throw error;
    } finally {
      if (transaction) running.delete(transaction);
      transaction = undefined;
    }
  }
};

// Each is async, so that a browser that throws at the mere mention of its database rejects instead.
export const indexedDbBackend: StorageBackend = {
  keys: async () => (await keys(table)).map(String),

  async read(key) {
    const value = await get<unknown>(key, table);
    return value === undefined || typeof value === 'string' ? value : JSON.stringify(value);
  },

  write: async (changes) =>
    table('readwrite', (store) => {
      try {
        for (const [key, text] of Object.entries(changes)) {
          if (text === undefined) store.delete(key);
          else store.put(text, key);
        }
      } catch (error) {
        store.transaction.abort();
        throw error;
      }
      return promisifyRequest(store.transaction);
    }),
};
