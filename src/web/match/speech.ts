import './speech.css';
import { createRef } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** All boards share one live region, because screen readers ignore the text of a new one. */
export const speechLog = createRef<HTMLDivElement>();

/**
 * Has a screen reader say a sentence whenever it or `occasion` changes. The sentence is removed as
 * soon as it is out of date, so that no card or ship can be looked up afterwards.
 */
export function useSpoken(sentence: string | false | undefined, occasion?: unknown): void {
  useLayoutEffect(() => {
    if (!sentence) return undefined;
    const line = speechLog.current!.appendChild(document.createElement('p'));
    line.textContent = sentence;
    return () => line.remove();
  }, [sentence, occasion]);
}
