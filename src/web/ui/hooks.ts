import { untracked } from '@preact/signals-core';
import { createContext, type RefObject } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Messages } from '../../i18n/messages.ts';

export const MessagesContext = createContext<Messages | undefined>(undefined);

/** The current game's messages, falling back to the shared ones. */
export function useMessages(): Messages {
  return useContext(MessagesContext)!;
}

/** Creates a view model once, and closes it when the component unmounts. */
export function useScreen<T extends { close(): void }>(make: () => T): T {
  const screen = useMemo(() => untracked(make), []);
  useLayoutEffect(() => () => screen.close(), []);
  return screen;
}

/** A ref to the value from the latest render, for a listener that outlives one render. */
export function useLatest<T>(value: T): { readonly current: T } {
  const ref = useRef(value);
  ref.current = value;
  return ref;
}

export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    const listen = (event: WindowEventMap[Type]): void => latest.current(event);
    addEventListener(type, listen);
    return () => removeEventListener(type, listen);
  }, [type]);
}

/** Calls a listener whenever the tab is hidden or shown. */
export function useVisibility(listener: (isHidden: boolean) => void): void {
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    const listen = (): void => latest.current(document.hidden);
    document.addEventListener('visibilitychange', listen);
    return () => document.removeEventListener('visibilitychange', listen);
  }, []);
}

/**
 * Runs `load`; both fields are unset until it ends. `discard` gets a value that is no longer
 * needed.
 */
export function useLoaded<T>(
  load: () => Promise<T>,
  inputs: readonly unknown[],
  discard?: (value: T) => void,
): { value?: T; error?: unknown } {
  const [outcome, setOutcome] = useState<{ value?: T; error?: unknown }>({});
  useLayoutEffect(() => {
    let isWanted = true;
    load().then(
      (value) => (isWanted ? setOutcome({ value }) : discard?.(value)),
      (error: unknown) => isWanted && setOutcome({ error }),
    );
    return () => void (isWanted = false);
  }, inputs);
  return outcome;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An element's size in CSS pixels, kept up to date; zero until it is first laid out. */
export function useSize(ref: RefObject<Element | null>): Size {
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current!;
    const measure = (): void =>
      setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}
