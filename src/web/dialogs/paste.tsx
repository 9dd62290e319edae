import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { destinationIn } from '../../play/destination.ts';
import { linkOf, parseLink, serverAt } from '../../play/online/link.ts';
import { navigate } from '../route.ts';
import { Dialog } from '../ui/dialog.tsx';
import { ErrorText } from '../ui/error-text.tsx';
import { useMessages } from '../ui/hooks.ts';
import { explain } from '../ui/lazy.tsx';

/**
 * Opens a pasted code or link. An online game opens on the server in its link. Throws a Problem.
 */
function open(pasted: string): void {
  const { path, game, page, data } = destinationIn(pasted);
  const invitation =
    (page === 'online' && data) || (game === 'room' && page.length > 3)
      ? parseLink(pasted)
      : undefined;
  if (invitation && invitation.server !== serverAt(location.href))
    location.assign(linkOf(invitation));
  else navigate(path);
}

interface PasteProps {
  /** The text that the player has already pasted on the launcher. */
  pasted: string;
  close: () => void;
}

/** The dialog for pasting a share code, or a link from any copy of Octet. */
export function PasteDialog({ pasted, close }: PasteProps): VNode {
  const messages = useMessages();
  const { text } = messages;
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
    <Dialog title={text('paste-code')} close={close}>
      <form class="stack" onSubmit={submit}>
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
