import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Point } from '../../../engine/grid.ts';
import type { Card, Deck } from '../../../games/pairs/deck.ts';
import { Face } from './face.tsx';
import type { Frame } from './layout.ts';

interface PlayingCardProps {
  deck: Deck;
  cell: number;
  /** Set while the card is face up. */
  card: Card | undefined;
  place: string;
  frame: Frame;
  /** The position of a card in the middle of the table. */
  middle: Point;
  /** The outcome of the turn. It is set while the card is enlarged for reading. */
  shown: string | undefined;
  isMarked: boolean;
}

export function styleOf({ left, top, width, height }: Frame): Record<string, string> {
  return { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` };
}

export function PlayingCard(props: PlayingCardProps): VNode {
  const { deck, cell, card, place, frame, middle, shown, isMarked } = props;
  // The last face is kept, so that there is one to see while the card turns back.
  const face = useRef(card);
  face.current = card ?? face.current;
  return useMemo(
    () => (
      <div
        class="playing-card"
        aria-hidden="true"
        data-place={place}
        data-up={card !== undefined || undefined}
        data-shown={shown}
        data-off-board={shown && ''}
        data-marked={(isMarked && card === undefined) || undefined}
        style={{
          ...styleOf(frame),
          '--to-middle': `${middle.x - frame.left}px ${middle.y - frame.top}px`,
          '--twist': `${((cell * 37) % 50) - 25}deg`,
        }}
      >
        <div class="card-body">
          <div class="card-back" />
          <div class="card-front">
            {face.current !== undefined && <Face deck={deck} card={face.current} />}
          </div>
        </div>
      </div>
    ),
    [card, place, frame, middle, shown, isMarked],
  );
}
