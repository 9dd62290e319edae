import { useLayoutEffect, useState } from 'preact/hooks';
import { useWindowEvent } from '../ui/hooks.ts';

const watchedRound = (): number | undefined =>
  (history.state as { watchedRound?: number } | null)?.watchedRound;

/**
 * Whether the replay of a round is in sight, and the way to show it. The address stays the room's,
 * so the replay is a step of its own in the browser's history, and Back leads to the room.
 */
export function useWatching(round: number): [isWatching: boolean, watch: () => void] {
  const [watched, setWatched] = useState(watchedRound);
  useWindowEvent('popstate', () => setWatched(watchedRound()));
  // A rematch has begun, so there is no replay any more.
  useLayoutEffect(() => {
    if (watched !== undefined && watched !== round) history.back();
  }, [watched, round]);

  const watch = (): void => {
    if (watchedRound() === undefined) history.pushState({ watchedRound: round }, '');
    setWatched(round);
  };
  return [watched === round, watch];
}
