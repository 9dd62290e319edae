import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { readSet } from '../../../../games/caves/files/set.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useMessages } from '../../../ui/hooks.ts';
import { attempt } from '../attempt.ts';
import { EncodingField } from '../chooser/encoding-field.tsx';
import type { DialogProps } from './question.ts';

/** Asked before a file with garbled letters is edited, since saving it would lose them. */
export function Encoding({ question, ask, close }: DialogProps): VNode {
  const messages = useMessages();
  const { text } = messages;
  const { bytes = new Uint8Array(), goOn } = question;
  const [encoding, setEncoding] = useState('utf-8');
  const set = useMemo(() => readSet(bytes, encoding), [encoding]);
  const isGarbled = set.garbled.length > 0;
  return (
    <Dialog title={text('encoding.question')} close={close}>
      <EncodingField bytes={bytes} encoding={encoding} isGarbled={isGarbled} change={setEncoding} />
      <footer>
        <button
          class={isGarbled ? 'button' : 'button primary'}
          onClick={() => void attempt(messages, async () => ask(await goOn?.(set)))}
        >
          {text(isGarbled ? 'encoding.open-lossy' : 'encoding.open')}
        </button>
      </footer>
    </Dialog>
  );
}
