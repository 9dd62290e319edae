import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Interruption, MatchScreen, Overlay } from '../../play/screens/match-screen.ts';
import { catchFocus } from '../ui/focus.ts';
import { Icon } from '../ui/icons.tsx';
import { useSpoken } from './speech.ts';

type OverlayOf<Kind> = Extract<Overlay, { kind: Kind }>;

function Count({ count, note, seat }: OverlayOf<'count'>): VNode {
  return (
    <div class="curtain counting" role="timer">
      <b key={count}>{count}</b>
      {note && <p style={{ '--seat': `var(--seat-${seat})` }}>{note}</p>}
    </div>
  );
}

function PausePanel({
  screen,
  title,
  note,
  action,
}: OverlayOf<'pause'> & { screen: MatchScreen }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current!.focus(), [action.command]);
  return (
    <div class="panel stack">
      <h2 id="curtain-news">{title}</h2>
      {note && <p class="soft">{note}</p>}
      <button
        ref={button}
        aria-describedby="curtain-news"
        class="button primary"
        onClick={() => void screen.run(action.command)}
      >
        <Icon glyph="play" />
        {action.label}
      </button>
    </div>
  );
}

/**
 * This covers a real-time game, which is paused. Other games can go on, so there it is a banner.
 */
function InterruptionPanel({
  screen,
  title,
  note,
  action,
}: Interruption & { screen: MatchScreen }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  // "Claim the win" never takes the focus, because a key that was meant for the game would end it.
  useLayoutEffect(() => {
    if (action?.command === 'resume') button.current!.focus();
  }, [action?.command]);
  useSpoken([title, action?.label].filter(Boolean).join(' '));
  const coversBoard = screen.stage.definition.realTime && !screen.stage.result;
  return (
    <div class={coversBoard ? 'curtain' : 'online-banner'}>
      <div class="panel online-interruption">
        <strong>{title}</strong>
        {note && <p class="soft">{note}</p>}
        {action && (
          <button
            key={action.command}
            ref={button}
            class="button primary"
            onClick={() => void screen.run(action.command)}
          >
            {action.label}
          </button>
        )}
      </div>
    </div>
  );
}

/** What lies over the board while the match is not running. Under a dialog it has no text. */
export function OverlayView({ screen }: { screen: MatchScreen }): VNode | null {
  const overlay = screen.overlay.value;
  const isUnderDialog = screen.isDialogOpen.value;
  // When an overlay's button disappears, the focus goes back to the board.
  useLayoutEffect(() => catchFocus(document.querySelector('.playfield')));
  if (overlay?.kind === 'count') return <Count {...overlay} />;
  if (overlay?.kind === 'pause') {
    return (
      <div class={overlay.hidesBoard ? 'curtain opaque' : 'curtain'}>
        {!isUnderDialog && <PausePanel screen={screen} {...overlay} />}
      </div>
    );
  }
  return overlay && !isUnderDialog ? <InterruptionPanel screen={screen} {...overlay} /> : null;
}
