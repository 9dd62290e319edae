import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Phrase, Problem } from '../../engine/phrase.ts';
import { opponentOf, rematchOf } from '../../i18n/online-wording.ts';
import { Visit } from '../../play/online/visit.ts';
import { Playback } from '../../play/playback.ts';
import { play, tune } from '../audio.ts';
import { device } from '../device.ts';
import { beatOf } from '../match/beat.ts';
import { Viewer } from '../pages/watch.tsx';
import { linkWith, redirect } from '../route.ts';
import type { Kit, PageProps } from '../screen.ts';
import { useLoaded, useWatch } from '../ui/hooks.ts';
import { notify } from '../ui/notices.tsx';
import { Invitation } from './invitation.tsx';
import { Obstacle, Reconnecting } from './lobby.tsx';
import { OnlineMatch } from './match.tsx';
import { useWatching } from './use-watching.ts';

const KNOCK = tune([523, 784], 110, { volume: 0.35, buzzMs: 30 });

function Stay({ kit, visit }: { kit: Kit; visit: Visit }): VNode {
  const { stage, news, connection, trouble } = useWatch(visit, () => beatOf(kit, visit.stage));
  // The replay is shown without leaving the room, so that a rematch can still be offered.
  const [isWatching, watch] = useWatching(news.round);
  const { replay } = visit;
  const playback = useMemo(
    () => (isWatching && replay ? new Playback(kit.definition, replay) : undefined),
    [isWatching, replay === undefined],
  );
  const isWaiting = news.phase === 'waiting';
  const isAsked = news.seats.some((seat, index) => seat.wantsRematch && index !== news.viewer);

  useLayoutEffect(() => {
    const follow = (): void => visit.setHidden(document.hidden);
    follow();
    document.addEventListener('visibilitychange', follow);
    return () => document.removeEventListener('visibilitychange', follow);
  }, []);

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
  if (playback) return <Viewer kit={kit} playback={playback} leave={() => history.back()} />;
  return <OnlineMatch key={stage} kit={kit} visit={visit} watch={watch} />;
}

/** The room that the address names: this device's seat in it, or a free one, or a place to watch. */
export function Room({ kit }: PageProps): VNode {
  const [trouble, onTrouble] = useState<Phrase>();
  const leaving = useMemo(() => new AbortController(), []);
  const { value: visit, error } = useLoaded(
    () => Visit.enter(linkWith(location.hash), device, { onTrouble, signal: leaving.signal }),
    [],
    (late) => late.close(),
  );
  const isOtherGame = visit !== undefined && visit.definition.rules.id !== kit.id;
  useLayoutEffect(() => () => leaving.abort(), []);
  useLayoutEffect(() => {
    if (isOtherGame) redirect(location.hash.replace(`#/${kit.id}`, visit.definition.rules.id));
    return () => visit?.close();
  }, [visit]);

  if (visit && !isOtherGame) return <Stay kit={kit} visit={visit} />;
  if (trouble && error === undefined) return <Reconnecting kit={kit} trouble={trouble} />;
  return <Obstacle kit={kit} error={error} />;
}
