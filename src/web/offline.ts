import { signal } from '@preact/signals-core';

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Set once a newer version of Octet has been downloaded. Calling it switches to that version. */
export const update = signal<(() => void) | undefined>(undefined);

/** Caches all the games for offline play. It never reloads the page unless the player asks. */
export async function enableOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('sw.js');
  let hasWorker = serviceWorker.controller !== null;

  const offer = (): void => {
    const { waiting, active } = registration;
    if (!waiting || !active) return;
    update.value = () => {
      serviceWorker.addEventListener('controllerchange', () => location.reload());
      waiting.postMessage({ type: 'SKIP_WAITING' }, []);
    };
  };
  const watch = (): void => registration.installing?.addEventListener('statechange', offer);
  registration.addEventListener('updatefound', watch);
  watch();
  offer();

  // Another tab has activated the update.
  serviceWorker.addEventListener('controllerchange', () => {
    if (hasWorker) update.value = () => location.reload();
    hasWorker = true;
  });
  setInterval(() => void registration.update().catch(() => {}), CHECK_EVERY_MS);
}
