import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { newsOf, standingOf } from '../../../games/rex/news.ts';
import { type Rex, targetOf } from '../../../games/rex/rules.ts';
import { playerName } from '../../../i18n/wording.ts';
import type { Stage } from '../../../play/stage.ts';
import { deferred } from '../../match/deferred.tsx';
import { useMessages } from '../../ui/hooks.ts';

/** What the last shot did, and how far each player is from the target. */
export const News = deferred(({ stage }: { stage: Stage<Rex> }): VNode => {
  const messages = useMessages();
  const { view, setup, shownMs, shownPlayers, settled } = stage;
  const { scores, series, onTurn, last } = standingOf(view, shownMs);
  const { id, values } = newsOf(last, setup);
  const width = (points: number): string => `width: ${(100 * points) / targetOf(setup)}%`;
  const nameOf = (seat: number): string => playerName(messages, shownPlayers, seat);
  const isCrowded = scores.length > 2;
  return useMemo(
    () => (
      <div class="rex-news">
        <div role="status" data-outcome={last?.outcome} data-stale={!settled || undefined}>
          {last && scores.length > 1 && (
            <span style={{ color: `var(--seat-${last.seat})` }}>{nameOf(last.seat)}: </span>
          )}
          <b>{messages.text(id, values)}</b> <p>{messages.text(`${id}.note`, values)}</p>
          {isCrowded && onTurn !== undefined && onTurn !== last?.seat && (
            <span class="rex-next" style={{ color: `var(--seat-${onTurn})` }}>
              {messages.text('to-shoot', { name: nameOf(onTurn) })}
            </span>
          )}
        </div>
        <div class="rex-race" aria-hidden="true">
          {scores.map((score, seat) => (
            <div key={seat} style={{ color: `var(--seat-${seat})` }}>
              <i style={width(score)} />
              <i style={width(seat === onTurn ? series : 0)} />
            </div>
          ))}
          <small>{messages.number(targetOf(setup))}</small>
        </div>
      </div>
    ),
    [view.shots, last, settled, stage.matchInfo],
  );
});
