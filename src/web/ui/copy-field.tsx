import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Labelled } from './fields.tsx';
import { useMessages } from './hooks.ts';
import { notify } from './notices.tsx';

/** Some chat apps truncate messages longer than this. */
const SAFE_LENGTH = 4000;

/** A link or code with a Copy button, labelled by the messages `<topic>` and `<topic>.about`. */
export function CopyField({ topic, value }: { topic: string; value: string }): VNode {
  const { text } = useMessages();
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const rows = value.split('\n').length;
  const field = { ref: input, class: 'input', readOnly: true, 'aria-label': text(topic), value };

  const copy = async (): Promise<void> => {
    input.current!.select();
    try {
      await navigator.clipboard.writeText(value);
      notify(text('copied'));
    } catch {
      // A plain `http:` page, as on a home network, has no Clipboard API, only `execCommand`.
      notify(text(document.execCommand('copy') ? 'copied' : 'copy-by-hand'));
    }
  };

  return (
    <Labelled
      label={text(topic)}
      note={text(value.length > SAFE_LENGTH ? 'link-is-long' : `${topic}.about`)}
    >
      <div class="copy-field">
        {rows > 1 ? <textarea {...field} rows={rows} /> : <input {...field} />}
        <button type="button" class="button" disabled={!value} onClick={() => void copy()}>
          {text('copy')}
        </button>
      </div>
    </Labelled>
  );
}
