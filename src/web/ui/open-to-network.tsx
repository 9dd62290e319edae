import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { ErrorText } from './error-text.tsx';
import { useMessages } from './hooks.ts';
import { explain } from './lazy.tsx';

interface OpenToNetworkProps {
  note: string;
  open: () => Promise<void>;
}

/** A button that opens this computer's server to the home network. It needs a sibling CopyField. */
export function OpenToNetwork({ note, open }: OpenToNetworkProps): VNode {
  const messages = useMessages();
  const box = useRef<HTMLDivElement>(null);
  const [refusal, setRefusal] = useState<string>();
  const ask = async (): Promise<void> => {
    // This button disappears on success, so the focus moves to Copy, which is the next step.
    const copy = box.current!.parentElement!.querySelector<HTMLElement>('.copy-field button');
    try {
      await open();
      copy?.focus();
    } catch (error) {
      setRefusal(explain(messages, error));
    }
  };
  return (
    <div ref={box} class="aside-box">
      <p>{note}</p>
      <ErrorText text={refusal} />
      <button type="button" class="button" onClick={() => void ask()}>
        {messages.text('open-network')}
      </button>
    </div>
  );
}
