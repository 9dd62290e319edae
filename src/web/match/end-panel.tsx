import './end-panel.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { dailyLine, headline, recordLine } from '../../i18n/wording.ts';
import { today } from '../../play/days.ts';
import type { Table } from '../../play/table.ts';
import { END, play, WIN } from '../audio.ts';
import { go } from '../route.ts';
import type { Kit } from '../screen.ts';
import { moveFocusByArrows } from '../ui/focus.ts';
import { Icon } from '../ui/icons.tsx';
import { Later } from '../ui/later.tsx';
import { Figures } from './bar.tsx';

interface EndPanelProps {
  kit: Kit;
  table: Table;
  show: (dialog: 'share' | 'new-game') => void;
}

export function LaterAdvice(props: { kit: Kit; table: Table }): VNode {
  return <Later load={() => import('./advice.tsx')} props={props} />;
}

/** It stands beside the final board, never over it. */
export function EndPanel({ kit, table, show }: EndPanelProps): VNode {
  const { messages, definition, screen } = kit;
  const { text, say } = messages;
  const { session, standing, daily } = table;
  const { scene, people, billing } = session;
  const result = session.result!;
  const ref = useRef<HTMLElement>(null);

  useLayoutEffect(() => {
    const next = ref.current!.querySelector<HTMLElement>('.primary')!;
    next.setAttribute('aria-describedby', 'end-news');
    next.focus();
    const wasSeen = session.shownMs < Infinity;
    if (wasSeen) play(result.winners.some((seat) => people.includes(seat)) ? WIN : END);
  }, [session]);

  return (
    <section
      ref={ref}
      class="end-panel panel"
      aria-label={text('result')}
      onKeyDown={moveFocusByArrows}
    >
      <div id="end-news">
        <h2>{headline(messages, billing.players, result)}</h2>
        {definition.epilogue?.(scene, result).map((phrase) => (
          <p key={phrase.id}>{say(phrase)}</p>
        ))}
      </div>
      <Figures
        stage={session}
        figures={definition.figures(scene)}
        isFinal
        records={standing?.fallen}
      />
      {standing?.fallen.length ? (
        <p class="end-record">
          <Icon glyph="cup" />
          {recordLine(messages, standing)}
        </p>
      ) : standing ? (
        <p class="soft">{recordLine(messages, standing)}</p>
      ) : (
        session.assisted && <p class="soft">{text('no-record-assisted')}</p>
      )}
      {daily && <a href="#/daily">{dailyLine(messages, daily, today())}</a>}
      {definition.reviews?.(session.setup) && <LaterAdvice kit={kit} table={table} />}
      {screen.Epilogue && <screen.Epilogue table={table} />}
      <div class="end-actions">
        <button class="button primary" onClick={() => table.start()}>
          {text('play-again')}
        </button>
        <button
          class="button"
          onClick={() => go(`${kit.id}/watch`, { replay: session.replay, back: kit.id })}
        >
          {text('watch-replay')}
        </button>
        <button class="button" onClick={() => show('share')}>
          {text('share')}
        </button>
        <button class="button" onClick={() => show('new-game')}>
          {text('new-game')}
        </button>
        {session.history.canUndo && (
          <button class="button" onClick={() => table.undo()}>
            {text('undo')}
          </button>
        )}
      </div>
    </section>
  );
}
