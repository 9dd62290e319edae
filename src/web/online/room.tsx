import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Problem } from '../../engine/phrase.ts';
import { opponentOf, rematchOf } from '../../i18n/online-wording.ts';
import { Visit } from '../../play/online/visit.ts';
import { Playback } from '../../play/playback.ts';
import { play, tune } from '../audio.ts';
import { device } from '../device.ts';
import { beatOf } from '../match/beat.ts';
import { Viewer } from '../pages/watch.tsx';
import { linkWith } from '../route.ts';
import type { Kit, PageProps } from '../screen.ts';
import { useLoaded, useWatch } from '../ui/hooks.ts';
import { notify } from '../ui/notices.tsx';
import { Invitation } from './invitation.tsx';
import { Obstacle } from './lobby.tsx';
import { OnlineMatch } from './match.tsx';

const KNOCK = tune([523, 784], 110, { volume: 0.35, buzzMs: 30 });

function Stay({ kit, visit }: { kit: Kit; visit: Visit }): VNode {
  const { stage, news, connection, trouble } = useWatch(visit, () => beatOf(kit, visit.stage));
  // The replay is shown without leaving the room, so that a rematch can still be offered.
  const [watched, setWatched] = useState<{ round: number; playback: Playback }>();
  const playback = watched?.round === news.round ? watched.playback : undefined;
  const isWaiting = news.phase === 'waiting';
  const isAsked = news.seats.some((seat, index) => seat.wantsRematch && index !== news.viewer);

  const hasWaited = useRef(isWaiting).current;
  useLayoutEffect(() => {
    if (!hasWaited || isWaiting) return;
    play(KNOCK);
    notify(kit.messages.text('online-joined', opponentOf(kit.messages, visit)));
  }, [isWaiting]);
  useLayoutEffect(() => {
    if (!isAsked) return;
    play(KNOCK);
    if (playback) notify(rematchOf(kit.messages, visit).note!);
  }, [isAsked]);

  if (connection === 'closed' && trouble)
    return <Obstacle kit={kit} error={new Problem(trouble.id, trouble.values)} />;
  if (isWaiting) return <Invitation kit={kit} visit={visit} />;
  if (playback) return <Viewer kit={kit} playback={playback} leave={() => setWatched(undefined)} />;
  const watch = (): void =>
    setWatched({ round: news.round, playback: new Playback(kit.definition, visit.replay!) });
  return <OnlineMatch key={stage} kit={kit} visit={visit} watch={watch} />;
}

/** The room that the address names: this device's seat in it, or a free one, or a place to watch. */
export function Room({ kit }: PageProps): VNode {
  const { value: visit, error } = useLoaded(
    () => Visit.enter(linkWith(location.hash), device),
    [],
    (late) => late.close(),
  );
  useLayoutEffect(() => () => visit?.close(), [visit]);
  return visit ? <Stay kit={kit} visit={visit} /> : <Obstacle kit={kit} error={error} />;
}
