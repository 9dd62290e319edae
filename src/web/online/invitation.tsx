import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { termsInBrief } from '../../i18n/online-wording.ts';
import type { Visit } from '../../play/online/visit.ts';
import type { Kit } from '../screen.ts';
import { CopyField } from '../ui/copy-field.tsx';
import { useMessages } from '../ui/hooks.ts';
import { Icon } from '../ui/icons.tsx';
import { OpenToNetwork } from '../ui/open-to-network.tsx';
import { Lobby } from './lobby.tsx';

export function QrCode({ link }: { link: string }): VNode {
  const { size, data } = useMemo(() => encode(link, { ecc: 'M', border: 4 }), [link]);
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      class="online-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={useMessages().text('online-code')}
    >
      <path d={squares.join('')} />
    </svg>
  );
}

interface HandOutProps {
  visit: Visit;
  topic: 'online-link' | 'online-watch-link';
}

/** A link with the ways to pass it on. */
export function HandOut({ visit, topic }: HandOutProps): VNode {
  const { text } = useMessages();
  const url = topic === 'online-link' ? visit.link : visit.watchLink;
  // It fails when the player closes the sheet, and Copy is at hand in any case.
  const share = (): void => void navigator.share({ title: document.title, url }).catch(() => {});
  return (
    <>
      {visit.isLinkLocal && (
        <OpenToNetwork note={text('online-link-is-local')} open={() => visit.openToNetwork()} />
      )}
      <CopyField topic={topic} value={url} />
      {'share' in navigator && (
        <button class="button" onClick={share}>
          <Icon glyph="share" />
          {text('share')}
        </button>
      )}
    </>
  );
}

/** What is shown until the second seat is taken. */
export function Invitation({ kit, visit }: { kit: Kit; visit: Visit }): VNode {
  const { messages } = kit;
  const { text } = messages;
  const isHost = visit.news.viewer !== 'spectator';
  const waiting = isHost ? 'online-waiting' : 'online-waiting-for-players';
  const status = (
    <p class="online-waiting" role="status">
      {text(visit.connection === 'connected' ? waiting : 'online-reconnecting')}
    </p>
  );
  if (!isHost) {
    return (
      <Lobby kit={kit} title={text('online-watching')}>
        {status}
      </Lobby>
    );
  }
  // A phone could do nothing with the code of a link that leads to this computer only.
  const picture = visit.isLinkLocal ? undefined : <QrCode link={visit.link} />;
  return (
    <Lobby kit={kit} title={text('online-invite')} picture={picture}>
      <p class="soft">{termsInBrief(messages, visit.terms)}</p>
      <HandOut visit={visit} topic="online-link" />
      <p class="soft online-aside">{text('online-join-command')}</p>
      {status}
    </Lobby>
  );
}
