import { computed } from '@preact/signals-core';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameTypes } from '../../engine/game.ts';
import type { Button, Keys } from '../../engine/input.ts';
import type { Values } from '../../engine/message.ts';
import type { Messages } from '../../i18n/messages.ts';
import { firstKeysOf, keyValues } from '../../play/bindings.ts';
import type { Stage } from '../../play/stage.ts';
import { settings } from '../device.ts';
import { keyName } from '../devices/key-names.ts';
import { useMessages } from './hooks.ts';

/** A physical key, labelled as it is on this keyboard. */
export function Key({ code }: { code: string }): VNode {
  return <kbd>{keyName(useMessages(), code)}</kbd>;
}

/** The first key of each button in each key set. */
export function KeysOf({
  keySets,
  buttons,
}: {
  keySets: readonly Keys[];
  buttons: readonly Button[];
}): VNode {
  const messages = useMessages();
  return (
    <>
      {firstKeysOf(keySets, buttons).map((codes) => (
        <span key={codes[0]} class="keys">
          {codes.map((code) => (
            <kbd key={code}>{keyName(messages, code)}</kbd>
          ))}
        </span>
      ))}
    </>
  );
}

/** Values for a message that names keys. */
export function keyValuesOf(messages: Messages, keySets: readonly Keys[]): Values {
  return keyValues(keySets, (code) => keyName(messages, code));
}

/** Like `keyValuesOf`, for the player's key bindings in a match. */
export function useKeyValues<K extends GameTypes>({ definition, layout }: Stage<K>): Values {
  const messages = useMessages();
  return useMemo(
    () => computed(() => keyValuesOf(messages, settings.keysOf(definition, layout))),
    [layout],
  ).value;
}
