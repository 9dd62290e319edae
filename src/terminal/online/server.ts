import * as v from 'valibot';
import { serverAt } from '../../play/online/link.ts';
import { probe } from '../../play/online/requests.ts';
import type { Store } from '../../play/store.ts';
import type { App } from '../app.ts';
import { prompt } from '../ui/prompt.ts';

const KEY = 'online-server';

/** The address of the server where this device last played online. */
export function lastServer(store: Store): Promise<string | undefined> {
  return store.read(KEY, (data) => v.parse(v.string(), data));
}

export function saveLastServer(store: Store, server: string): Promise<void> {
  return store.write({ [KEY]: server });
}

/** Asks for a server's address, beginning with the last one, until one answers. */
export async function askForServer(app: App): Promise<string | undefined> {
  const { store, messages } = app;
  const asked = await prompt(app, messages, {
    title: messages.text('online-server'),
    note: messages.text('online-server.about'),
    value: await app.prepare(lastServer(store)),
    async read(typed) {
      const address = serverAt(typed.trim());
      await probe(address);
      await saveLastServer(store, address);
      return address;
    },
  });
  return asked?.answer;
}
