import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Message, Problem } from '../../engine/message.ts';
import { onlinePresets } from '../../play/online/presets.ts';
import { isTemporary } from '../../play/online/retry.ts';
import type { LoadedGame } from '../game-ui.ts';
import { navigate } from '../route.ts';
import { explain } from '../ui/lazy.tsx';
import { Miniature } from '../ui/miniature.tsx';
import { Page } from '../ui/page.tsx';

interface LobbyProps {
  game: LoadedGame;
  title: string;
  /** A picture to show instead of the game's miniature. */
  picture?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every online screen that has no board. Its primary button takes the focus. */
export function LobbyPanel({ game, title, picture, children }: LobbyProps): VNode {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const panel = ref.current!;
    (panel.querySelector<HTMLElement>('.primary') ?? panel).focus({ preventScroll: true });
  }, []);
  return (
    <Page title={game.messages.text(`game-${game.id}`)} back={game.id}>
      <section ref={ref} class="panel online-lobby" aria-label={title} tabIndex={-1}>
        {picture ?? <Miniature game={game.id} />}
        <div class="stack">
          <h2>{title}</h2>
          {children}
        </div>
      </section>
    </Page>
  );
}

/** Shown while Octet tries again by itself. */
export function Reconnecting({ game, trouble }: { game: LoadedGame; trouble: Message }): VNode {
  const { text, format } = game.messages;
  return (
    <LobbyPanel game={game} title={text('page-online')}>
      <p>{format(trouble)}</p>
      <p class="online-waiting" role="status">
        {text('online-reconnecting')}
      </p>
    </LobbyPanel>
  );
}

/** These refusals end when other people leave, so trying again may work. */
const CROWDED = ['room-full', 'too-many-connections'];
/** These refusals concern one room, so opening another may work. */
const DEAD_ROOMS = ['no-such-room', 'not-a-link', 'room-unreadable', 'room-used-up', 'wrong-token'];

/** The most useful thing to do about an error. Trying again is offered only where it can work. */
function wayPast(error: unknown, { id, definition }: LoadedGame): [label: string, act: () => void] {
  const again = (): void => navigate(location.hash.slice(2));
  if (!(error instanceof Problem) || error.id === 'other-version')
    return ['reload', () => location.reload()];
  if (error.id === 'seat-taken-over') return ['play-here', again];
  if (isTemporary(error, false) || CROWDED.includes(error.id)) return ['online-retry', again];
  if (DEAD_ROOMS.includes(error.id) && onlinePresets(definition).length > 0) {
    return ['new-game', () => navigate(`${id}/online`)];
  }
  return ['online-play-offline', () => navigate(id)];
}

/**
 * Says why the room cannot be entered, and what to do. Without an error it says that Octet is
 * trying.
 */
export function Obstacle({ game, error }: { game: LoadedGame; error: unknown }): VNode {
  const { text } = game.messages;
  if (error === undefined) {
    return (
      <p class="online-connecting soft" role="status">
        {text('online-connecting')}
      </p>
    );
  }
  const [label, act] = wayPast(error, game);
  return (
    <LobbyPanel game={game} title={text('page-online')}>
      <p role="alert">{explain(game.messages, error)}</p>
      <div class="row">
        <button class="button primary" onClick={act}>
          {text(label)}
        </button>
        <a class="button" href="#/">
          {text('all-games')}
        </a>
      </div>
    </LobbyPanel>
  );
}
