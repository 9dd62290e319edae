import { createStore, get, set } from 'idb-keyval';

// A separate database, so that a full or damaged cache can never lose the player's data.
const table = createStore('octet-cache', 'tables');

export async function read(name: string): Promise<Uint8Array | undefined> {
  try {
    const bytes = await get<unknown>(name, table);
    return bytes instanceof Uint8Array ? bytes : undefined;
  } catch {
    return undefined;
  }
}

export async function write(name: string, bytes: Uint8Array): Promise<void> {
  try {
    await set(name, bytes, table);
  } catch {
    // A failed write is harmless: the tables are built again next time.
  }
}
