// What an online match shows besides its board.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { holdupOf, LOW_TIME_MS, timeLeft } from '../../i18n/online-wording.ts';
import type { Visit } from '../../play/online/visit.ts';
import { play, tune } from '../audio.ts';
import { useSpoken } from '../match/speech.ts';
import { useMessages } from '../ui/hooks.ts';
import { Icon } from '../ui/icons.tsx';
import { notify } from '../ui/notices.tsx';

const EYE = 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M10 12a2 2 0 104 0 2 2 0 10-4 0';
const HURRY = tune([880, 880], 140, { volume: 0.3, buzzMs: 30 });

export function Watchers({ count, invite }: { count: number; invite: () => void }): VNode | null {
  const label = useMessages().text('online-watchers', { count });
  if (count === 0) return null;
  return (
    <button class="button quiet online-watchers" aria-label={label} title={label} onClick={invite}>
      <Icon glyph={EYE} />
      {count}
    </button>
  );
}

export function TurnClock({ visit: { turnLeftMs, news } }: { visit: Visit }): VNode | null {
  const { text } = useMessages();
  const isOwn = news.viewer !== 'spectator' && news.toAct.includes(news.viewer);
  const isLow = isOwn && turnLeftMs <= LOW_TIME_MS;
  useLayoutEffect(() => {
    if (!isLow) return;
    notify(text('online-clock-low'));
    play(HURRY);
  }, [isLow]);
  if (turnLeftMs === Infinity) return null;
  return (
    <b
      class="online-clock"
      role="timer"
      aria-label={text('online-clock')}
      title={text('online-clock')}
      data-own={isOwn || undefined}
      data-low={isLow || undefined}
    >
      {timeLeft(turnLeftMs)}
    </b>
  );
}

/** The count before a real-time game goes on, with which side is the viewer's if the game says. */
export function Count({ visit: { stage, news } }: { visit: Visit }): VNode {
  const { viewer: seat } = news;
  const { find } = useMessages();
  const side = seat !== 'spectator' && find(`online-side-${stage.definition.rules.id}`, { seat });
  return (
    <div class="curtain counting online-count" role="timer">
      <b key={stage.count}>{stage.count}</b>
      {side && <p style={{ '--seat': `var(--seat-${seat})` }}>{side}</p>}
    </div>
  );
}

/** A real-time game stands still under it. Any other can go on, so it keeps off the board. */
export function HoldupNotice({ visit, isBare }: { visit: Visit; isBare: boolean }): VNode | null {
  const messages = useMessages();
  const holdup = isBare ? undefined : holdupOf(messages, visit);
  const { text, note, remedy } = holdup ?? {};
  const button = useRef<HTMLButtonElement>(null);
  // Claim never takes the focus, lest a key that was meant for the game should end it.
  useLayoutEffect(() => {
    if (remedy === 'resume') button.current!.focus();
  }, [remedy]);
  const isCurtain = visit.definition.realTime && !visit.stage.result;
  const label = remedy && messages.text(remedy === 'resume' ? 'resume' : 'online-claim');
  useSpoken(text && [text, label].filter(Boolean).join(' '));
  if (!holdup) return null;
  return (
    <div class={isCurtain ? 'curtain' : 'online-banner'}>
      <div class="panel online-holdup">
        <strong>{text}</strong>
        {note && <p class="soft">{note}</p>}
        {remedy && (
          <button
            key={remedy}
            ref={button}
            class="button primary"
            onClick={() => (remedy === 'resume' ? visit.stage.resume() : visit.claim())}
          >
            {label}
          </button>
        )}
      </div>
    </div>
  );
}
