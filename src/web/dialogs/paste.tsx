import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { loadMessages } from '../../i18n/messages.ts';
import { linkOf, parseLink, serverAt } from '../../play/online/link.ts';
import { destinationIn } from '../../play/share-code.ts';
import { go } from '../route.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Fault } from '../ui/fields.tsx';
import { useMessages } from '../ui/hooks.ts';
import { explain } from '../ui/later.tsx';

/** All opens here but an online game, which is on the server that its link names. Throws a Problem. */
function open(pasted: string): void {
  const { path, page, data } = destinationIn(pasted);
  const invitation = page === 'online' && data ? parseLink(pasted) : undefined;
  if (invitation && invitation.server !== serverAt(location.href))
    location.assign(linkOf(invitation));
  else go(path);
}

interface PasteProps {
  /** What has been pasted already, on the launcher itself. */
  pasted: string;
  close: () => void;
}

/** Takes a code, or a link to any Octet. */
export default function Paste({ pasted, close }: PasteProps): VNode {
  const messages = useMessages();
  const { text } = messages;
  const field = useRef<HTMLTextAreaElement>(null);
  const [fault, setFault] = useState<string>();

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    try {
      open(field.current!.value);
    } catch (error) {
      setFault(explain(await loadMessages('online', messages), error));
    }
  };
  useLayoutEffect(() => field.current!.focus(), []);

  return (
    <Dialog title={text('paste-code')} close={close}>
      <form class="stack" onSubmit={(event) => void submit(event)}>
        <p class="soft">{text('paste-code-note')}</p>
        <textarea
          ref={field}
          class="input"
          rows={3}
          aria-label={text('paste-code')}
          autocapitalize="off"
          spellcheck={false}
          defaultValue={pasted}
          onInput={() => setFault(undefined)}
          onKeyDown={(event) => event.key === 'Enter' && void submit(event)}
        />
        <Fault text={fault} />
        <div class="row end">
          <button class="button primary">{text('paste-code-open')}</button>
        </div>
      </form>
    </Dialog>
  );
}
