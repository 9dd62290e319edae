import { signal } from '@preact/signals-core';
import type { Messages } from '../../i18n/messages.ts';
import { keyName as nameOfKey } from '../../i18n/wording.ts';

/** What each key position types on this keyboard, as far as is known. */
export const keyNames = signal<ReadonlyMap<string, string>>(new Map());

interface LayoutSource {
  readonly keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** Gets the keyboard layout from the browser if it can, and also learns it from key presses. */
export function learnKeyNames(): void {
  (navigator as LayoutSource).keyboard?.getLayoutMap().then(
    (layout) => (keyNames.value = new Map([...layout, ...keyNames.value])),
    () => {},
  );
  const learn = ({ code, key, shiftKey, altKey }: KeyboardEvent): void => {
    const isPlain = /^\S$/u.test(key) && !shiftKey && !altKey && !code.startsWith('Numpad');
    if (isPlain && keyNames.value.get(code) !== key) {
      keyNames.value = new Map(keyNames.value).set(code, key);
    }
  };
  addEventListener('keydown', learn, { capture: true });
}

export function keyName(messages: Messages, code: string): string {
  return nameOfKey(messages, code, keyNames.value.get(code));
}
