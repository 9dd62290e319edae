import type { VNode } from 'preact';
import { range } from '../../../../../engine/grid.ts';
import { letterOf, waysOf } from '../../../../../play/games/pairs/lessons/shuffle/shuffles.ts';
import type { Row } from '../../../../../play/games/pairs/lessons/shuffle/traces.ts';
import { CellGrid } from '../../../../lessons/cell-grid.tsx';
import { useMessages } from '../../../../ui/hooks.ts';
import { Face } from '../../face.tsx';
import '../../index.ts';

/** Pictures that are easy to tell apart. */
const PAIRS = [0, 1, 3, 5, 8, 11, 9, 10];

export function CardFace({ card }: { card: number }): VNode {
  return (
    <div class="card-front" aria-hidden="true">
      <Face deck="pictures" card={2 * PAIRS[card]!} />
    </div>
  );
}

/** The cards, with the choices of each turn under them. */
export function CardRow({ row, pick }: { row: Row; pick: (place: number) => void }): VNode {
  const { text, number } = useMessages();
  const { cards, turns, picks, other } = row;
  const turn = turns[picks.length];
  const counted = turns.slice(0, picks.length + Number(other !== undefined));
  const isOpen = (place: number): boolean => place < (turn?.choices ?? 0);
  return (
    <div class="shuffle-row" style={{ '--count': cards.length }}>
      <svg aria-hidden="true" viewBox={`0 0 ${100 * cards.length} 90`}>
        {turn && other !== undefined && (
          <path
            d={`M${100 * other + 40} 88C${100 * other + 20} 0 ${100 * turn.place + 80} 0 ${100 * turn.place + 60} 88`}
          />
        )}
        {turn && (
          <polygon points="-16,58 16,58 0,86" transform={`translate(${100 * turn.place + 55})`} />
        )}
      </svg>
      <div class="shuffle-cards">
        {range(cards.length).map((card) => (
          <div
            key={card}
            data-open={isOpen(cards.indexOf(card)) || undefined}
            data-picked={cards.indexOf(card) === other || undefined}
            style={{ translate: `${100 * cards.indexOf(card)}%` }}
          >
            <CardFace card={card} />
            <b aria-hidden="true">{letterOf(card)}</b>
          </div>
        ))}
        <CellGrid
          grid={{ width: cards.length, height: 1 }}
          label={text('row-of-cards')}
          describe={(place) => text('card-at', { place: place + 1, card: letterOf(cards[place]!) })}
          onPick={(place) => isOpen(place) && pick(place)}
        />
      </div>
      <ol aria-hidden="true">
        {cards.map((_, place) => (
          <li key={place}>{place + 1}</li>
        ))}
      </ol>
      <p>
        {text('choices-so-far')}
        <strong>
          {counted.map(({ choices }) => choices).join(' × ') || '…'}
          {counted.length > 1 && ` = ${number(waysOf(counted))}`}
        </strong>
      </p>
    </div>
  );
}
