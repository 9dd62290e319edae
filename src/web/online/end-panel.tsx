import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { endingOf, rematchOf } from '../../i18n/online-wording.ts';
import { headline } from '../../i18n/wording.ts';
import type { Visit } from '../../play/online/visit.ts';
import { END, play, WIN } from '../audio.ts';
import { Figures } from '../match/bar.tsx';
import { useSpoken } from '../match/speech.ts';
import type { Kit } from '../screen.ts';
import { moveFocusByArrows } from '../ui/focus.ts';
import { leave } from './dialogs.tsx';

interface EndPanelProps {
  kit: Kit;
  visit: Visit;
  watch: () => void;
}

export function EndPanel({ kit, visit, watch }: EndPanelProps): VNode {
  const { messages, definition } = kit;
  const { text } = messages;
  const { stage } = visit;
  const result = stage.result!;
  const { label, note, isOffered } = rematchOf(messages, visit);
  const ref = useRef<HTMLElement>(null);
  // After a forfeit the game still thinks that it is somebody's turn.
  const figures = definition.figures(stage.scene).map((figure) => ({ ...figure, onTurn: false }));
  useSpoken(note);

  useLayoutEffect(() => {
    const next = ref.current!.querySelector('button')!;
    next.setAttribute('aria-describedby', 'end-news');
    next.focus();
    const hasWon = result.winners.some((seat) => seat === stage.viewer);
    if (stage.shownMs < Infinity || visit.isForfeited) play(hasWon ? WIN : END);
  }, []);

  return (
    <section
      ref={ref}
      class="end-panel panel"
      aria-label={text('result')}
      onKeyDown={moveFocusByArrows}
    >
      <div id="end-news">
        <h2>{headline(messages, stage.billing.players, result)}</h2>
        {endingOf(messages, visit).map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
      <Figures stage={stage} figures={figures} isFinal />
      {note && <strong>{note}</strong>}
      <div class="end-actions">
        {label && (
          <button
            class="button primary"
            aria-disabled={isOffered}
            onClick={() => isOffered || visit.rematch()}
          >
            {label}
          </button>
        )}
        <button class="button" disabled={!visit.replay} onClick={watch}>
          {text('watch-replay')}
        </button>
        <button class="button" onClick={() => leave(kit, visit, 'new-game')}>
          {text('new-game')}
        </button>
      </div>
    </section>
  );
}
