import { useLayoutEffect } from 'preact/hooks';

/** Safari refuses to change the address more often than about three times a second. */
const ADDRESS_MS = 350;

/** Calls `write`, which changes the address, once `content` has stopped changing. */
export function useKeptInAddress(content: unknown, write: () => unknown): void {
  useLayoutEffect(() => {
    const timer = setTimeout(write, ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [content]);
}
