import { signal } from '@preact/signals-core';
import { store } from './device.ts';

/** What a player would miss. Settings and untouched games are not worth a question. */
const isPrecious = (key: string): boolean =>
  /^(save|previous|records|daily|deck|cave-set|cave-draft)\//.test(key);

interface InstallEvent extends Event {
  prompt(): Promise<unknown>;
}

/** Set while the player has something to lose that the browser has not promised to keep. */
export const mayBeEvicted = signal(false);
/** Set while the browser offers to install Octet, which makes its storage last. */
export const installer = signal<InstallEvent | undefined>(undefined);

/** A page that is not a secure context has none. */
const storage = navigator.storage as StorageManager | undefined;

async function askToPersist(): Promise<void> {
  mayBeEvicted.value = !(await storage?.persisted());
  // Firefox asks the player, who may never answer.
  void storage?.persist().then((isKept) => (mayBeEvicted.value = !isKept));
}

/**
 * Browsers may clear a site's storage unless asked not to, and Safari does after a week without a
 * visit. This asks as soon as there is something to lose.
 */
export async function keepStorage(): Promise<void> {
  addEventListener('beforeinstallprompt', (event) => (installer.value = event as InstallEvent));
  addEventListener('appinstalled', () => {
    installer.value = undefined;
    void askToPersist();
  });
  if ((await store.keys('')).some(isPrecious)) return askToPersist();
  const unwatch = store.events.on('write', (keys) => {
    if (!keys.some(isPrecious)) return;
    unwatch();
    void askToPersist();
  });
}
