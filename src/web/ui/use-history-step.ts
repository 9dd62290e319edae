import { useRef, useState } from 'preact/hooks';
import { useWindowEvent } from './hooks.ts';

const isAt = (step: string): boolean => (history.state as { step?: unknown } | null)?.step === step;

interface HistoryStep {
  readonly isOpen: boolean;
  readonly open: () => void;
  readonly close: () => void;
}

/** Gives part of a page its own browser history entry, so that Back closes only that part. */
export function useHistoryStep(step: string): HistoryStep {
  const [isOpen, setOpen] = useState(isAt(step));
  // `history.back()` is asynchronous, and a second call would go back another entry.
  const isClosing = useRef(false);
  useWindowEvent('popstate', () => {
    isClosing.current = false;
    setOpen(isAt(step));
  });
  return {
    isOpen,
    open() {
      if (!isAt(step)) history.pushState({ step }, '');
      setOpen(true);
    },
    close() {
      if (!isAt(step) || isClosing.current) return;
      isClosing.current = true;
      history.back();
    },
  };
}
