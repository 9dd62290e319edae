import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import type { Lobby } from '../../play/online/online-match-screen.ts';
import type { RoomClient } from '../../play/online/room-client.ts';
import type { LoadedGame } from '../game-ui.ts';
import { CopyField } from '../ui/copy-field.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useMessages } from '../ui/hooks.ts';
import { Icon } from '../ui/icons.tsx';
import { OpenToNetwork } from '../ui/open-to-network.tsx';
import { LobbyPanel } from './lobby.tsx';

export function QrCode({ link }: { link: string }): VNode {
  const { size, data } = useMemo(() => encode(link, { ecc: 'M', border: 4 }), [link]);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      class="online-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={useMessages().text('online-code')}
    >
      <path d={squares.join('')} />
    </svg>
  );
}

interface RoomLinkProps {
  client: RoomClient;
  topic: 'online-link' | 'room-link' | 'online-watch-link';
}

/** A link, with buttons to copy and share it. */
export function RoomLink({ client, topic }: RoomLinkProps): VNode {
  const { text } = useMessages();
  const url = topic === 'online-watch-link' ? client.watchLink : client.link;
  // This fails if the player cancels sharing, which needs no message.
  const share = (): void => void navigator.share({ title: document.title, url }).catch(() => {});
  return (
    <>
      {client.isLinkLocal && (
        <OpenToNetwork note={text('online-link-is-local')} open={() => client.openToNetwork()} />
      )}
      <CopyField topic={topic} value={url} />
      {'share' in navigator && (
        <button class="button" onClick={share}>
          <Icon glyph="share" />
          {text('share')}
        </button>
      )}
    </>
  );
}

export function WatchLinkDialog({
  client,
  close,
}: {
  client: RoomClient;
  close: () => void;
}): VNode {
  return (
    <Dialog title={useMessages().text('online-invite-watchers')} close={close}>
      <RoomLink client={client} topic="online-watch-link" />
      {!client.isLinkLocal && <QrCode link={client.watchLink} />}
    </Dialog>
  );
}

interface InvitationProps {
  game: LoadedGame;
  client: RoomClient;
  lobby: Lobby;
}

/** What is shown until the second seat is taken. */
export function Invitation({ game, client, lobby }: InvitationProps): VNode {
  // There is no QR code for a link that works on this computer only.
  const picture = lobby.isHost && !client.isLinkLocal ? <QrCode link={client.link} /> : undefined;
  return (
    <LobbyPanel game={game} title={lobby.title} picture={picture}>
      {lobby.isHost && (
        <>
          <p class="soft">{lobby.settings}</p>
          <RoomLink client={client} topic="online-link" />
          <p class="soft online-aside">{game.messages.text('online-join-command')}</p>
        </>
      )}
      <p class="online-waiting" role="status">
        {lobby.status}
      </p>
    </LobbyPanel>
  );
}
