import { useSignal } from '@preact/signals';
import type { Signal } from '@preact/signals-core';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../engine/online-names.ts';
import { Dialog } from '../ui/dialog.tsx';
import { useMessages } from '../ui/hooks.ts';

export function NameField({ name }: { name: Signal<string> }): VNode {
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
        value={name.value}
        onInput={(event) => (name.value = event.currentTarget.value)}
      />
    </label>
  );
}

export function NameDialog({
  title,
  first,
  close,
}: {
  title: string;
  first: string;
  close: (name?: string) => void;
}): VNode {
  const { text } = useMessages();
  const name = useSignal(first);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current!.querySelector('input')!.focus(), []);
  const save = (event: Event): void => {
    event.preventDefault();
    close(name.value);
  };
  return (
    <Dialog title={title} size="narrow" close={close}>
      <form ref={form} class="stack" onSubmit={save}>
        <NameField name={name} />
        <button class="button primary">{text('online-save-name')}</button>
      </form>
    </Dialog>
  );
}
