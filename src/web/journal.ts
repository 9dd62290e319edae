import type { Changes, StorageBackend } from '../play/store.ts';

const KEY = 'octet-journal';

/** Local storage may be blocked or full; the journal is then simply not kept. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function takeJournal(): Changes | undefined {
  const text = localStorage.getItem(KEY);
  if (text === null) return undefined;
  localStorage.removeItem(KEY);
  const entries = JSON.parse(text) as [string, string | null][];
  return Object.fromEntries(entries.map(([key, value]) => [key, value ?? undefined]));
}

/**
 * A page that closes loses the writes that its database has not finished, and with them the last
 * move. So they are noted in local storage, which writes at once, for the next page to finish.
 */
export function withJournal(store: StorageBackend): StorageBackend {
  const unfinished = new Set<Changes>();
  let isLeaving = false;

  const note = (): void => {
    if (!isLeaving || unfinished.size === 0) return;
    const latest = new Map([...unfinished].flatMap((changes) => Object.entries(changes)));
    attempt(() => localStorage.setItem(KEY, JSON.stringify([...latest])));
  };
  addEventListener('pageshow', () => (isLeaving = false));
  addEventListener('pagehide', () => {
    isLeaving = true;
    note();
  });

  const write = (changes: Changes): Promise<void> => {
    unfinished.add(changes);
    note();
    return store.write(changes).finally(() => unfinished.delete(changes));
  };

  // The store takes its work in order, so what follows sees these writes.
  const caughtUp = <T>(work: () => T): T => {
    const changes = isLeaving ? undefined : attempt(takeJournal);
    if (changes) write(changes).catch(() => {});
    return work();
  };

  return {
    keys: () => caughtUp(() => store.keys()),
    read: (key) => caughtUp(() => store.read(key)),
    write: (changes) => caughtUp(() => write(changes)),
  };
}
