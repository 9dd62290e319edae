import type { Changes, StorageBackend } from '../play/store.ts';

const KEY = 'octet-journal';

/** Local storage may be blocked or full, in which case there is simply no journal. */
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
 * A closing page loses its unfinished database writes, and with them the last move. So they are
 * also recorded in local storage, which is synchronous, and the next page load completes them.
 */
export function withJournal(store: StorageBackend): StorageBackend {
  const unfinished = new Set<Changes>();
  let isLeaving = false;

  const saveJournal = (): void => {
    if (!isLeaving || unfinished.size === 0) return;
    const latest = new Map([...unfinished].flatMap((changes) => Object.entries(changes)));
    attempt(() => localStorage.setItem(KEY, JSON.stringify([...latest])));
  };
  addEventListener('pageshow', () => (isLeaving = false));
  addEventListener('pagehide', () => {
    isLeaving = true;
    saveJournal();
  });

  const write = (changes: Changes): Promise<void> => {
    unfinished.add(changes);
    saveJournal();
    return store.write(changes).finally(() => unfinished.delete(changes));
  };

  // Replays the journal first. The store runs requests in order, so `work` sees those writes.
  const afterRecovery = <T>(work: () => T): T => {
    const changes = isLeaving ? undefined : attempt(takeJournal);
    if (changes) write(changes).catch(() => {});
    return work();
  };

  return {
    keys: () => afterRecovery(() => store.keys()),
    read: (key) => afterRecovery(() => store.read(key)),
    write: (changes) => afterRecovery(() => write(changes)),
  };
}
