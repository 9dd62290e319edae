import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Dialog } from './dialog.tsx';
import { ErrorText } from './error-text.tsx';
import { useMessages } from './hooks.ts';
import { explain } from './lazy.tsx';

interface CodeDialogProps {
  title: string;
  note: string;
  /** The name of the text field, for screen readers. */
  label: string;
  /** The text that the field begins with. */
  pasted?: string;
  /** If this throws, the dialog shows why, and keeps the text. */
  open: (code: string) => void;
  close: () => void;
}

/** A dialog into which the player pastes a code or a link. */
export function CodeDialog({ title, note, label, pasted, open, close }: CodeDialogProps): VNode {
  const messages = useMessages();
  const field = useRef<HTMLTextAreaElement>(null);
  const [fault, setFault] = useState<string>();

  const submit = (event: Event): void => {
    event.preventDefault();
    try {
      open(field.current!.value);
    } catch (error) {
      setFault(explain(messages, error));
    }
  };
  useLayoutEffect(() => field.current!.focus(), []);

  return (
    <Dialog title={title} close={close}>
      <form class="stack" onSubmit={submit}>
        <p class="soft">{note}</p>
        <textarea
          ref={field}
          class="input"
          rows={3}
          aria-label={label}
          autocapitalize="off"
          spellcheck={false}
          defaultValue={pasted}
          onInput={() => setFault(undefined)}
          onKeyDown={(event) => event.key === 'Enter' && submit(event)}
        />
        <ErrorText text={fault} />
        <div class="row end">
          <button class="button primary">{messages.text('paste-code-open')}</button>
        </div>
      </form>
    </Dialog>
  );
}
