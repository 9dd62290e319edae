import type { VNode } from 'preact';
import { MAX_NAME_LENGTH } from '../../engine/protocol.ts';
import { useMessages } from '../ui/hooks.ts';

export function NameField({
  name,
  change,
}: {
  name: string;
  change: (name: string) => void;
}): VNode {
  const { text } = useMessages();
  return (
    <label class="field">
      <span>{text('online-name')}</span>
      <input
        class="input"
        autocomplete="nickname"
        spellcheck={false}
        placeholder={text('online-name.optional')}
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onInput={(event) => change(event.currentTarget.value)}
      />
    </label>
  );
}
