import type { VNode } from 'preact';
import { Problem } from '../../engine/message.ts';
import { navigate } from '../route.ts';
import { useMessages } from '../ui/hooks.ts';
import { explain } from '../ui/lazy.tsx';
import { Page } from '../ui/page.tsx';

/** After these, only another room can be joined. */
const DEAD_ENDS = [
  'no-such-room',
  'no-such-code',
  'not-a-link',
  'room-closed',
  'removed-from-room',
];

function wayPast(error: unknown): [label: string, act: () => void] | undefined {
  if (!(error instanceof Problem) || ['other-version', 'load-failed'].includes(error.id))
    return ['reload', () => location.reload()];
  if (error.id === 'no-online-server') return undefined;
  if (DEAD_ENDS.includes(error.id)) return ['room-other-code', () => navigate('room')];
  const again = (): void => navigate(location.hash.slice(2));
  return [error.id === 'seat-taken-over' ? 'play-here' : 'online-retry', again];
}

/** Says why a room cannot be entered. Without an error it says that Octet is trying. */
export function Obstacle({
  error,
  trouble,
}: {
  error: unknown;
  trouble?: string | undefined;
}): VNode {
  const messages = useMessages();
  const { text } = messages;
  if (error === undefined) {
    return (
      <div class="online-connecting stack">
        <p class="soft" role="status">
          {trouble ? `${trouble} ${text('online-reconnecting')}` : text('online-connecting')}
        </p>
        <a href="#/">{text('all-games')}</a>
      </div>
    );
  }
  const [label, act] = wayPast(error) ?? [];
  return (
    <Page title={text('room')}>
      <section class="panel stack">
        <p role="alert">{explain(messages, error)}</p>
        <div class="row">
          {label && (
            <button class="button primary" onClick={act}>
              {text(label)}
            </button>
          )}
          <a class="button" href="#/">
            {text('all-games')}
          </a>
        </div>
      </section>
    </Page>
  );
}
