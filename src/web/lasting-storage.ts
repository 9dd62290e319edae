import { signal } from '@preact/signals-core';
import { store } from './device.ts';

/** Data that a player would miss. Settings and unstarted games are not worth a prompt. */
const isWorthKeeping = (key: string): boolean =>
  /^(save|previous|records|daily|deck|cave-set|cave-draft)\//.test(key);

interface InstallEvent extends Event {
  prompt(): Promise<unknown>;
}

/** True while the player has saved data that the browser has not agreed to persist. */
export const mayBeEvicted = signal(false);
/** Set while the browser offers to install Octet, which makes its storage persistent. */
export const installer = signal<InstallEvent | undefined>(undefined);

/** This is undefined outside a secure context. */
const storage = navigator.storage as StorageManager | undefined;

async function askToPersist(): Promise<void> {
  mayBeEvicted.value = !(await storage?.persisted());
  // Firefox asks the player, who may never answer.
  void storage?.persist().then((isPersisted) => (mayBeEvicted.value = !isPersisted));
}

/**
 * Requests persistent storage as soon as there is data worth keeping. Otherwise browsers may clear
 * a site's storage, and Safari does so after a week without a visit.
 */
export async function requestPersistence(): Promise<void> {
  addEventListener('beforeinstallprompt', (event) => (installer.value = event as InstallEvent));
  addEventListener('appinstalled', () => {
    installer.value = undefined;
    void askToPersist();
  });
  if ((await store.keys('')).some(isWorthKeeping)) return askToPersist();
  const unwatch = store.events.on('write', (keys) => {
    if (!keys.some(isWorthKeeping)) return;
    unwatch();
    void askToPersist();
  });
}
