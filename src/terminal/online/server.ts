import * as v from 'valibot';
import type { Store } from '../../play/store.ts';

const KEY = 'online-server';

/** The address of the server where this device last played online. */
export function lastServer(store: Store): Promise<string | undefined> {
  return store.read(KEY, (data) => v.parse(v.string(), data));
}

export function saveLastServer(store: Store, server: string): Promise<void> {
  return store.write({ [KEY]: server });
}
