import type { VNode } from 'preact';
import type { RoomScreen } from '../../play/room/room-screen.ts';
import type { LoadedGame } from '../game-ui.ts';
import { QrCode, RoomLink, WatchLinkDialog } from '../online/invitation.tsx';
import { showDialog } from '../ui/dialog-stack.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { useMessages } from '../ui/hooks.ts';
import { Miniature } from '../ui/miniature.tsx';
import { OpenToNetwork } from '../ui/open-to-network.tsx';
import { FittingGrid } from './fitting-grid.tsx';
import { Code } from './frame.tsx';
import { PlayerName } from './player-name.tsx';

/** How to get in: the address, the code and the QR code. */
function WayIn({ screen }: { screen: RoomScreen }): VNode {
  const { text } = useMessages();
  const { client } = screen;
  const { code, isLocked } = client.overview;
  const { address } = screen;
  const showLink = (): Promise<unknown> =>
    showDialog((close) => (
      <Dialog title={text('room-link')} close={close}>
        <RoomLink client={client} topic="room-link" />
      </Dialog>
    ));
  const showWatchLink = (): Promise<unknown> =>
    showDialog((close) => <WatchLinkDialog client={client} close={close} />);
  return (
    <section
      class="panel room-way-in"
      aria-label={text('room-joining')}
      data-locked={isLocked || undefined}
    >
      <p>
        <span class="soft">{text('room-go-to')}</span>
        <strong class="room-address" style={{ '--length': address.length }}>
          {address}
        </strong>
      </p>
      <p>
        <span class="soft">{text('room-type-code')}</span>
        <Code code={code!} />
      </p>
      {client.isLinkLocal ? (
        <OpenToNetwork note={text('room-is-local')} open={() => client.openToNetwork()} />
      ) : (
        <QrCode link={client.link} />
      )}
      <div class="row">
        <button class="button quiet" onClick={() => void showLink()}>
          {text('room-link')}
        </button>
        <button class="button quiet" onClick={() => void showWatchLink()}>
          {text('online-invite-watchers')}
        </button>
      </div>
    </section>
  );
}

function Names({ screen }: { screen: RoomScreen }): VNode {
  const { text } = useMessages();
  const rows = screen.rows.value;
  const heading = text('room-players', { count: rows.length });
  return (
    <section class="room-people">
      <h2>{heading}</h2>
      {rows.length === 0 && <p class="soft room-nobody">{text('room-nobody')}</p>}
      <FittingGrid
        class="room-names"
        label={heading}
        count={rows.length}
        aspect={4.4}
        least={44}
        most={110}
      >
        {rows.map((row) => (
          <li key={row.player} style={{ '--seat': `var(--seat-${row.player % 8})` }}>
            <button
              disabled={!screen.canChoosePlayers}
              onClick={() => void screen.choosePlayer(row)}
            >
              <PlayerName {...row} />
            </button>
          </li>
        ))}
      </FittingGrid>
    </section>
  );
}

export function Lobby({ game, screen }: { game: LoadedGame; screen: RoomScreen }): VNode {
  const { text } = game.messages;
  const { players, terms } = screen.client.overview;
  if (screen.seesAll) {
    return (
      <div class="room-lobby">
        <WayIn screen={screen} />
        <Names screen={screen} />
      </div>
    );
  }
  return (
    <section class="panel stack room-welcome">
      <Miniature game={game.id} />
      <h2>{text('room-welcome', { name: screen.rows.value[0]?.name ?? '' })}</h2>
      <p>{text(`room-format-${terms.format}.goal`)}</p>
      <p class="soft">{text('room-players', { count: players })}</p>
    </section>
  );
}
