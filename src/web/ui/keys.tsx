import type { VNode } from 'preact';
import type { Button, Keys } from '../../engine/input.ts';
import { firstKeysOf } from '../../play/bindings.ts';
import { keyName, keyNames } from '../devices/key-names.ts';
import { useMessages, useWatch } from './hooks.ts';

/** A key position, by what is printed on it on this keyboard. */
export function Key({ code }: { code: string }): VNode {
  useWatch(keyNames);
  return <kbd>{keyName(useMessages(), code)}</kbd>;
}

/** The first key of each button, for each hand. */
export function KeysOf({
  hands,
  buttons,
}: {
  hands: readonly Keys[];
  buttons: readonly Button[];
}): VNode {
  const messages = useMessages();
  useWatch(keyNames);
  return (
    <>
      {firstKeysOf(hands, buttons).map((codes) => (
        <span key={codes[0]} class="keys">
          {codes.map((code) => (
            <kbd key={code}>{keyName(messages, code)}</kbd>
          ))}
        </span>
      ))}
    </>
  );
}
