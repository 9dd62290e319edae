import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { captionOf, nameOf, showsDeal } from '../../../games/pairs/caption.ts';
import { cardsInSight, markAt } from '../../../games/pairs/controls.ts';
import type { Card } from '../../../games/pairs/deck.ts';
import type { Pairs } from '../../../games/pairs/index.ts';
import { playerName } from '../../../i18n/wording.ts';
import { useBoardArea } from '../../devices/board-area.ts';
import type { BoardProps } from '../../game-ui.ts';
import { useShowsCursor } from '../../match/use-cursor.ts';
import { useMessages, useSize } from '../../ui/hooks.ts';
import { PlayingCard, styleOf } from './card.tsx';
import { grownFrames, layOut, placeSize } from './layout.ts';
import { Speech } from './speech.tsx';
import './pairs.css';

export function Board({ stage, surface }: BoardProps<Pairs>): VNode {
  const messages = useMessages();
  const { view, setup, cursor, viewer, shownMs, result } = stage;
  const space = useRef<HTMLDivElement>(null);
  const table = useRef<HTMLDivElement>(null);
  useBoardArea(surface, table, view);
  const showsMark = useShowsCursor(cursor);
  const hasWords = setup.deck !== 'pictures';
  const place = placeSize(view, useSize(space), hasWords);
  const { middle, frames } = useMemo(() => layOut(view, place), [place.width, place.height]);

  const onTurn = !result && viewer === view.onTurn;
  const isDone = result !== undefined && stage.settled;
  const shown = isDone ? undefined : cardsInSight(cursor, { setup, view, onTurn, shownMs });
  const words = (hasWords && shown?.cards.map((card) => nameOf(messages, setup.deck, card))) || [];
  const grown = shown && grownFrames(view, place, shown.cells, words);
  const last = view.events.at(-1);
  const lastReveal = view.events.findLast((event) => 'cells' in event);
  const isShuffled =
    !shown && stage.ageOf(lastReveal) < Infinity && lastReveal!.shuffled.length > 0;

  // When the game is over, all cards are put back on the table face up.
  const faceAt = (cell: number): Card | undefined => {
    if (isDone) return showsDeal(stage) ? view.cards?.[cell] : undefined;
    if (last?.kind === 'turn' && last.cell === cell) return last.card;
    return shown?.cards[shown.cells.indexOf(cell)];
  };

  // Most renders only move the cursor, so the cards are memoised.
  const cards = useMemo(
    () => (
      <>
        {view.places.map((kind, cell) => {
          const card = faceAt(cell) ?? -1;
          const grownFrame = shown && grown?.[shown.cells.indexOf(cell)];
          return (
            <PlayingCard
              key={cell}
              deck={setup.deck}
              cell={cell}
              card={card < 0 ? undefined : card}
              place={kind === 'seen' && setup.style !== 'classic' ? 'unseen' : kind}
              frame={grownFrame ?? frames[cell]!}
              middle={middle}
              shown={grownFrame && shown?.kind}
              isMarked={cell === view.marked}
            />
          );
        })}
      </>
    ),
    [view, shown, isDone, frames],
  );

  const caption = captionOf(messages, stage, shown, (seat) =>
    playerName(messages, stage.shownPlayers, seat),
  );

  return (
    <div class="fill pairs" data-wide style={{ '--seat': `var(--seat-${view.onTurn})` }}>
      <p class="pairs-caption">{caption} </p>
      <div ref={space} class="pairs-space">
        <div
          ref={table}
          class="pairs-table"
          data-shuffled={isShuffled || undefined}
          style={{
            width: `${place.width * view.width}px`,
            height: `${place.height * view.height}px`,
            '--short': `${Math.min(place.width, place.height)}px`,
          }}
        >
          {place.width > 0 && cards}
          {cursor && onTurn && !shown && showsMark && (
            <div class="pairs-mark" style={styleOf(frames[markAt(cursor, view, setup)]!)} />
          )}
          <Speech {...{ stage, shown, caption, faceAt }} />
        </div>
      </div>
    </div>
  );
}
