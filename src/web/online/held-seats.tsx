import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { parseLink } from '../../play/online/link.ts';
import { seatsHeld, seatsOn } from '../../play/online/seats.ts';
import { store } from '../device.ts';
import { inputGuard } from '../devices/guard.ts';
import { useLoaded, useMessages } from '../ui/hooks.ts';
import { IconButton } from '../ui/icons.tsx';

/** A link on the launcher to the latest unfinished online game. Hiding it shows the next one. */
export default function HeldSeats(): VNode | null {
  const { text } = useMessages();
  const [hidden, setHidden] = useState(0);
  const { value } = useLoaded(() => seatsHeld(store), []);
  const seat = value?.[hidden];
  // This appears late and pushes the cards down, so a tap that was on its way is dropped.
  useLayoutEffect(() => {
    if (seat) inputGuard.noteSurprise();
  }, [value]);
  if (!seat) return null;
  const { game, room } = parseLink(seat.link);
  const hide = (): void => {
    // The seat's token is kept, so the game's link still leads to the seat.
    void seatsOn(store).keep(room, { ...seat, isOver: true });
    setHidden(hidden + 1);
  };
  return (
    <aside class="panel launcher-banner" data-game={game}>
      <p>{game ? text('online-held', { game: text(`game-${game}`) }) : text('room-held')}</p>
      <a class="button primary" href={new URL(seat.link).hash}>
        {text(game ? 'online-held.return' : 'room-held.return')}
      </a>
      <IconButton glyph="close" label={text('online-held.dismiss')} onClick={hide} />
    </aside>
  );
}
