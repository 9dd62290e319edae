import type { VNode } from 'preact';
import { destinationIn } from '../../play/destination.ts';
import { linkOf, parseLink, serverAt } from '../../play/online/link.ts';
import { navigate } from '../route.ts';
import { CodeDialog } from '../ui/code-dialog.tsx';
import { useMessages } from '../ui/hooks.ts';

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
  const { text } = useMessages();
  const title = text('paste-code');
  return (
    <CodeDialog
      title={title}
      note={text('paste-code-note')}
      label={title}
      pasted={pasted}
      open={open}
      close={close}
    />
  );
}
