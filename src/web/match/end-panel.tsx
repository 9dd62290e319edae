import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { MatchScreen, Outcome } from '../../play/screens/match-screen.ts';
import { END, play, WIN } from '../audio.ts';
import { moveFocusByArrows } from '../ui/focus.ts';
import { useMessages } from '../ui/hooks.ts';
import { Icon } from '../ui/icons.tsx';
import { Stars } from '../ui/stars.tsx';
import { Figures } from './bar.tsx';
import { useSpoken } from './speech.ts';
import './end-panel.css';

interface EndPanelProps {
  screen: MatchScreen;
  outcome: Outcome;
  children?: ComponentChildren;
}

/** The panel at the end of a match. It stands beside the final board, so as not to hide it. */
export function EndPanel({ screen, outcome, children }: EndPanelProps): VNode {
  const { headline, sentences, figures, stars, record, daily, note, buttons } = outcome;
  const ref = useRef<HTMLElement>(null);
  useSpoken(note);
  useLayoutEffect(() => {
    const next = ref.current!.querySelector<HTMLElement>('.primary')!;
    next.setAttribute('aria-describedby', 'end-news');
    next.focus();
    if (outcome.isFresh) play(outcome.hasWon ? WIN : END);
  }, []);
  const isNewRecord = record !== undefined && record.newRecords.length > 0;
  return (
    <section
      ref={ref}
      class="end-panel panel"
      aria-label={useMessages().text('result')}
      onKeyDown={moveFocusByArrows}
    >
      <div id="end-news">
        <h2>{headline}</h2>
        {stars && <Stars count={stars.count} />}
        {sentences.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
        {stars && <p>{stars.text}</p>}
      </div>
      <Figures figures={figures} newRecords={record?.newRecords} />
      {record && (
        <p class={isNewRecord ? 'end-record' : 'soft'}>
          {isNewRecord && <Icon glyph="cup" />}
          {record.text}
        </p>
      )}
      {daily && <a href="#/daily">{daily}</a>}
      {note && <strong>{note}</strong>}
      {children}
      <div class="end-actions">
        {buttons
          .filter(({ only }) => only !== 'small')
          .map(({ command, label, isDisabled }, index) => (
            // A button that is really disabled would lose the focus.
            <button
              key={command}
              class={index === 0 ? 'button primary' : 'button'}
              aria-disabled={isDisabled}
              onClick={() => void (isDisabled || screen.run(command))}
            >
              {label}
            </button>
          ))}
      </div>
    </section>
  );
}
