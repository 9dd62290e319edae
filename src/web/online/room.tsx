import { useComputed } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Message, Problem } from '../../engine/message.ts';
import { enterRoom } from '../../play/online/enter.ts';
import {
  type OnlineMatchFrontEnd,
  OnlineMatchScreen,
} from '../../play/online/online-match-screen.ts';
import type { RoomClient } from '../../play/online/room-client.ts';
import { Playback } from '../../play/playback.ts';
import type { FrontEnd } from '../../play/screens/front-end.ts';
import { play, tune } from '../audio.ts';
import { device } from '../device.ts';
import { contextFor } from '../front-end.tsx';
import type { LoadedGame, PageProps } from '../game-ui.ts';
import { matchFrontEnd } from '../match/match-front-end.tsx';
import { Viewer } from '../pages/watch.tsx';
import { linkWith, navigate, redirect } from '../route.ts';
import { dropDialogs, showDialog } from '../ui/dialog-stack.tsx';
import { useLatest, useLoaded, useScreen, useVisibility } from '../ui/hooks.ts';
import { notify } from '../ui/notices.tsx';
import { useHistoryStep } from '../ui/use-history-step.ts';
import { Invitation, WatchLinkDialog } from './invitation.tsx';
import { Obstacle, Reconnecting } from './lobby.tsx';
import { OnlineMatch } from './match.tsx';
import { NameDialog } from './name-field.tsx';

const KNOCK = tune([523, 784], 110, { volume: 0.35, buzzMs: 30 });
const HURRY = tune([880, 880], 140, { volume: 0.3, buzzMs: 30 });

function Room({ game, client }: { game: LoadedGame; client: RoomClient }): VNode {
  // The replay is shown without leaving the room, so that a rematch can still be offered.
  const replayStep = useHistoryStep('replay');
  const latestStep = useLatest(replayStep);
  const screen = useScreen(() => {
    const frontEnd: Omit<OnlineMatchFrontEnd, keyof FrontEnd> = {
      ...matchFrontEnd(game),
      alert(reason, text) {
        play(reason === 'hurry' ? HURRY : KNOCK);
        // The end panel says so itself, when it is on the screen.
        if (reason !== 'rematch' || latestStep.current.isOpen) notify(text);
      },
      askName: (name) =>
        showDialog<string>((close) => (
          <NameDialog title={game.messages.text('page-online')} first={name} close={close} />
        )),
      showWatchLink: () => showDialog((close) => <WatchLinkDialog client={client} close={close} />),
      watch: async () => replayStep.open(),
      leave: (choice) => (choice ? navigate(`${game.id}/online`, { choice }) : navigate('')),
    };
    return new OnlineMatchScreen(contextFor(game, frontEnd), client);
  });
  const [lobby, closedBy] = [screen.lobby.value, screen.closedBy.value];
  const { stage } = screen;
  const hasReplay = useComputed(() => client.replay !== undefined).value;
  const playback = useMemo(
    () =>
      replayStep.isOpen && hasReplay ? new Playback(game.definition, client.replay!) : undefined,
    [replayStep.isOpen, hasReplay],
  );

  useVisibility((isHidden) => client.setHidden(isHidden));
  useLayoutEffect(() => client.setHidden(document.hidden), []);
  // A rematch has begun, so there is no replay any more.
  useLayoutEffect(() => {
    if (!hasReplay) replayStep.close();
  }, [hasReplay, replayStep.isOpen]);
  useLayoutEffect(() => closedBy && dropDialogs(), [closedBy]);

  if (closedBy) return <Obstacle game={game} error={new Problem(closedBy.id, closedBy.values)} />;
  if (lobby) return <Invitation game={game} client={client} lobby={lobby} />;
  if (playback) return <Viewer game={game} playback={playback} leave={replayStep.close} />;
  return <OnlineMatch key={stage} game={game} screen={screen} />;
}

/** Enters the room in the address: in this device's own seat, in a free one, or as a spectator. */
export function RoomPage({ game }: PageProps): VNode {
  const [trouble, onTrouble] = useState<Message>();
  const leaving = useMemo(() => new AbortController(), []);
  const { value: client, error } = useLoaded(
    () => enterRoom(linkWith(location.hash), device, { onTrouble, signal: leaving.signal }),
    [],
    (late) => late.close(),
  );
  const isOtherGame = useMemo(
    () => client && (client.isHosted || client.terms.game !== game.id),
    [client],
  );
  useLayoutEffect(() => () => leaving.abort(), []);
  useLayoutEffect(() => {
    if (!client || !isOtherGame) return;
    client.close();
    redirect(
      new URL(location.hash.endsWith('?watch') ? client.watchLink : client.link).hash.slice(2),
    );
  }, [client]);
  if (client && !isOtherGame) return <Room game={game} client={client} />;
  if (trouble && error === undefined) return <Reconnecting game={game} trouble={trouble} />;
  return <Obstacle game={game} error={error} />;
}
