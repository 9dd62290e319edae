import { Box } from '../play/watchable.ts';
import { shelf } from './device.ts';

/** What a player would miss. Settings and untouched games are not worth a question. */
const PRECIOUS = /^(save|previous|records|daily|deck|cave-set|cave-draft)\//;

interface InstallEvent extends Event {
  prompt(): Promise<unknown>;
}

/** Set once the browser has refused to keep what the player has stored for good. */
export const mayBeEvicted = new Box(false);
/** Set while the browser offers to install Octet, which makes its storage last. */
export const installer = new Box<InstallEvent | undefined>(undefined);

async function askToPersist(): Promise<void> {
  // A page that is not a secure context has no storage manager.
  mayBeEvicted.value = !(await (navigator.storage as StorageManager | undefined)?.persist());
}

/** Browsers may clear a site's storage, and Safari does after a week without a visit, unless asked not to. */
export async function keepStorage(): Promise<void> {
  addEventListener('beforeinstallprompt', (event) => (installer.value = event as InstallEvent));
  addEventListener('appinstalled', () => {
    installer.value = undefined;
    void askToPersist();
  });
  while (!(await shelf.keys('')).some((key) => PRECIOUS.test(key))) {
    await new Promise<void>((resolve) => {
      const unwatch = shelf.writes.watch((keys) => {
        if (keys.some((key) => PRECIOUS.test(key))) resolve(unwatch());
      });
    });
  }
  await askToPersist();
}
