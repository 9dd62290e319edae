import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  FUMEN_EDITOR,
  type PositionScreen,
} from '../../../../play/games/blocks/practice/position-screen.ts';
import { CopyField } from '../../../ui/copy-field.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { ErrorText } from '../../../ui/error-text.tsx';
import { useMessages } from '../../../ui/hooks.ts';
import { explain } from '../../../ui/lazy.tsx';
import { ShareFields } from '../../../ui/share-fields.tsx';

export function OpenDialog({
  screen,
  close,
}: {
  screen: PositionScreen;
  close: () => void;
}): VNode {
  const messages = useMessages();
  const { text } = messages;
  const field = useRef<HTMLTextAreaElement>(null);
  const [fault, setFault] = useState<string>();
  const submit = (event: Event): void => {
    event.preventDefault();
    try {
      screen.open(field.current!.value);
      close();
    } catch (error) {
      setFault(explain(messages, error));
    }
  };
  useLayoutEffect(() => field.current!.focus(), []);
  return (
    <Dialog title={text('fumen-open')} close={close}>
      <form class="stack" onSubmit={submit}>
        <p class="soft">{text('fumen-open-note')}</p>
        <textarea
          ref={field}
          class="input"
          rows={3}
          aria-label={text('fumen')}
          autocapitalize="off"
          spellcheck={false}
          onInput={() => setFault(undefined)}
          onKeyDown={(event) => event.key === 'Enter' && submit(event)}
        />
        <ErrorText text={fault} />
        <div class="row end">
          <button class="button primary">{text('paste-code-open')}</button>
        </div>
      </form>
    </Dialog>
  );
}

export function ShareDialog({
  path,
  fumen,
  close,
}: {
  path: string;
  fumen: string;
  close: () => void;
}): VNode {
  return (
    <Dialog title={useMessages().text('share')} close={close}>
      <ShareFields shares={[{ topic: 'share-position', hash: `#/${path}` }]}>
        <CopyField topic="fumen" value={fumen} />
        <CopyField topic="fumen-link" value={FUMEN_EDITOR + fumen} />
      </ShareFields>
    </Dialog>
  );
}
