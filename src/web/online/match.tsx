import type { ReadonlySignal } from '@preact/signals-core';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Seat } from '../../engine/game.ts';
import type { OnlineMatchScreen } from '../../play/online/online-match-screen.ts';
import type { ShownClock } from '../../play/online/room-wording.ts';
import type { LoadedGame } from '../game-ui.ts';
import { MatchView } from '../match/match-view.tsx';
import { Tips } from '../match/tips.tsx';
import { useStage } from '../match/use-stage.ts';
import { useMessages } from '../ui/hooks.ts';
import { Icon } from '../ui/icons.tsx';

const EYE = 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M10 12a2 2 0 104 0 2 2 0 10-4 0';

/** Puts a word before the tab's title, for a player who is looking at another tab. */
function useTitle(word: string | undefined, { id, messages: { text } }: LoadedGame): void {
  useLayoutEffect(() => {
    if (!word) return undefined;
    const usual = `${text(`game-${id}`)} · ${text('octet')}`;
    const own = (document.title = `${word} · ${usual}`);
    return () => {
      if (document.title === own) document.title = usual;
    };
  }, [word]);
}

export function MatchClock({
  clock,
}: {
  clock: ReadonlySignal<ShownClock | undefined>;
}): VNode | null {
  if (!clock.value) return null;
  const { label, text, isOwn, isLow } = clock.value;
  return (
    <b
      class="online-clock"
      role="timer"
      aria-label={label}
      title={label}
      data-own={isOwn || undefined}
      data-low={isLow || undefined}
    >
      {text}
    </b>
  );
}

/** With `hasNews`, the text beside the game's name matters more than the name. */
export function onlineAttributes(
  absentSeats: readonly Seat[],
  hasNews: boolean,
): Record<string, unknown> {
  return {
    class: 'match online-match',
    'data-away': absentSeats.join(' '),
    'data-turns': hasNews || undefined,
  };
}

/** The number of spectators and the turn clock, for the bar. */
function RoomStatus({ screen }: { screen: OnlineMatchScreen }): VNode {
  const { text } = useMessages();
  const count = screen.spectators.value;
  const watchers = text('online-watchers', { count });
  return (
    <>
      {count > 0 && (
        <button
          class="button quiet online-watchers"
          aria-label={watchers}
          title={watchers}
          onClick={() => void screen.run('online-invite-watchers')}
        >
          <Icon glyph={EYE} />
          {count}
        </button>
      )}
      <MatchClock clock={screen.clock} />
    </>
  );
}

/** One online match. A rematch brings a new one. */
export function OnlineMatch({
  game,
  screen,
}: {
  game: LoadedGame;
  screen: OnlineMatchScreen;
}): VNode {
  const { stage, client } = screen;
  const turn = screen.turn.value;
  const { isPlaying, begun } = useStage(stage, () => ({
    isPlaying: screen.isPlaying,
    begun: client.state.heard > 0,
  }));
  useTitle(isPlaying ? turn : undefined, game);
  // The friend may arrive while the host is still in the app with which they sent the link.
  useLayoutEffect(() => {
    if (document.hidden) stage.pause();
  }, []);
  const notes = !game.definition.realTime && (
    <div class="notes">
      <Tips game={game} stage={stage} begun={begun} />
    </div>
  );
  return (
    <MatchView
      game={game}
      screen={screen}
      status={<RoomStatus screen={screen} />}
      notes={notes}
      attributes={onlineAttributes(screen.absentSeats.value, turn !== undefined)}
    />
  );
}
