import { createContext, type RefObject } from 'preact';
import { useContext, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import type { Messages } from '../../i18n/messages.ts';
import type { Watchable } from '../../play/watchable.ts';

export const MessagesContext = createContext<Messages | undefined>(undefined);

/** The texts of the game in sight, and the shell's behind them. */
export function useMessages(): Messages {
  return useContext(MessagesContext)!;
}

/** All that a drawing depends on for now; false when that is more than can be listed. */
export type Glance = readonly unknown[] | false;

/** Draws the component again whenever `watched` changes, unless a glance finds all as it was. */
export function useWatch<T extends Pick<Watchable, 'watch'>>(
  watched: T,
  glance = (): Glance => false,
): T {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const drawn = useLatest({ glance, seen: glance() });
  const follow = (): void => {
    const [before, now] = [drawn.current.seen, drawn.current.glance()];
    if (!before || !now || now.some((each, index) => each !== before[index])) redraw();
  };
  useLayoutEffect(() => watched.watch(follow), [watched]);
  return watched;
}

/** The value of the latest drawing, for a listener that outlives it. */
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

/** Neither is set while the loading goes on. `discard` gets a value that came too late. */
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
