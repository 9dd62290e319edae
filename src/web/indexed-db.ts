import { createStore, get, keys, promisifyRequest, type UseStore } from 'idb-keyval';
import type { StorageBackend } from '../play/store.ts';

const database = createStore('octet', 'shelf');
const running = new Set<IDBTransaction>();
/** Set while the page is in the browser's back/forward cache. Resolves when it is shown again. */
let pageRestored: Promise<unknown> | undefined;

// Abort open transactions: Safari freezes them with a cached page, blocking other Octet tabs.
addEventListener('pagehide', ({ persisted }) => {
  if (!persisted) return;
  pageRestored = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
  for (const transaction of running) {
    running.delete(transaction);
    try {
      transaction.abort();
    } catch {
      // It is already committing, and will finish without the page.
    }
  }
});
addEventListener('pageshow', () => (pageRestored = undefined));

/** Runs a transaction. If the back/forward cache interrupts it, retries when the page returns. */
const transact: UseStore = async (mode, work) => {
  let transaction: IDBTransaction | undefined;
  for (;;) {
    if (pageRestored) await pageRestored;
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

// The methods are async so that they reject if the browser throws on any access to IndexedDB.
export const indexedDbBackend: StorageBackend = {
  keys: async () => (await keys(transact)).map(String),

  async read(key) {
    const value = await get<unknown>(key, transact);
    return value === undefined || typeof value === 'string' ? value : JSON.stringify(value);
  },

  write: async (changes) =>
    transact('readwrite', (store) => {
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
