import { useLayoutEffect } from 'preact/hooks';

/** Safari refuses to change the address more often than about three times a second. */
const ADDRESS_MS = 350;

/** Calls `write`, which changes the address, once `content` has stopped changing. */
export function useKeptInAddress(content: unknown, write: () => unknown): void {
  useLayoutEffect(() => {
    // The player may have left by then, while the next page is still loading.
    const { hash } = location;
    const timer = setTimeout(() => location.hash === hash && write(), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [content]);
}
