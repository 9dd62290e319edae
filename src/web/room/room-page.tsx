import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Message, Problem } from '../../engine/message.ts';
import { enterRoom } from '../../play/online/enter.ts';
import { type Invitation, linkOf, parseLink } from '../../play/online/link.ts';
import { withRoomId } from '../../play/online/requests.ts';
import type { RoomClient } from '../../play/online/room-client.ts';
import { holdsSeat, ownName, saveName } from '../../play/online/seats.ts';
import { device, store } from '../device.ts';
import type { LoadedGame } from '../game-ui.ts';
import { loadGameUi } from '../games/catalogue.ts';
import { linkWith, redirect, replaceUrl } from '../route.ts';
import { Dialogs } from '../ui/dialog-stack.tsx';
import { MessagesContext, useLoaded, useMessages } from '../ui/hooks.ts';
import { NamePage } from './join-page.tsx';
import { Obstacle } from './obstacle.tsx';
import { RoomView } from './room-view.tsx';

const loadedGames = new Map<string, LoadedGame>();

async function definitionOf(id: string): Promise<LoadedGame['definition']> {
  const game = await loadGameUi(id);
  await game.definition.loadRest?.();
  loadedGames.set(id, game);
  return game.definition;
}

/** Follows the room from game to game. */
function InRoom({ client }: { client: RoomClient }): VNode {
  const id = useComputed(() => client.terms.game).value;
  const closedBy = useComputed(() =>
    client.connection === 'closed' ? client.trouble : undefined,
  ).value;
  const game = loadedGames.get(id)!;
  useLayoutEffect(() => () => client.close(), []);
  if (closedBy) return <Obstacle error={new Problem(closedBy.id, closedBy.values)} />;
  return (
    <MessagesContext.Provider value={game.messages}>
      <div key={id} data-game={id}>
        <RoomView game={game} client={client} />
        <Dialogs />
      </div>
    </MessagesContext.Provider>
  );
}

function Entering({ invitation }: { invitation: Invitation }): VNode {
  const { format } = useMessages();
  const [trouble, onTrouble] = useState<Message>();
  const leaving = useMemo(() => new AbortController(), []);
  const { value: client, error } = useLoaded(
    () =>
      enterRoom(linkOf(invitation), device, { onTrouble, signal: leaving.signal, definitionOf }),
    [],
    (late) => late.close(),
  );
  const isHosted = useMemo(() => client?.isHosted, [client]);
  useLayoutEffect(() => () => leaving.abort(), []);
  useLayoutEffect(() => {
    if (isHosted !== false) return;
    client!.close();
    redirect(new URL(client!.link).hash.slice(2));
  }, [client]);
  if (client && isHosted) return <InRoom client={client} />;
  return <Obstacle error={error} trouble={trouble && format(trouble)} />;
}

/** Enters the room in the address. Someone who is new to it gives their name first. */
export function RoomPage(): VNode {
  const { text } = useMessages();
  const [isNamed, setNamed] = useState(false);
  const { value, error } = useLoaded(async () => {
    const invitation = await withRoomId(parseLink(linkWith(location.hash)));
    replaceUrl(new URL(linkOf(invitation)).hash.slice(2));
    const needsName = !invitation.watches && !(await holdsSeat(store, invitation));
    return { invitation, needsName, name: await ownName(store) };
  }, []);
  useLayoutEffect(() => void (document.title = `${text('room')} · ${text('octet')}`), []);
  if (!value) return <Obstacle error={error} />;
  if (isNamed || !value.needsName) return <Entering invitation={value.invitation} />;
  const submit = async (name: string): Promise<void> => {
    await saveName(store, name);
    setNamed(true);
  };
  return <NamePage first={value.name} submit={submit} />;
}
