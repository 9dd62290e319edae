import type { VNode } from 'preact';
import type { Comparison } from '../../../games/battleship/bots/review.ts';
import { enemyOf } from '../../../games/battleship/chart.ts';
import type { Battleship } from '../../../games/battleship/index.ts';
import type { View } from '../../../games/battleship/rules.ts';
import { cellsOf, heightOf, type Ship, widthOf } from '../../../games/battleship/ship.ts';
import type { ReviewProps } from '../../game-ui.ts';
import { useMessages } from '../../ui/hooks.ts';
import { CELL } from './hull.tsx';
import { centreOf } from './marks.tsx';
import './review.css';

interface TrackProps {
  name: string;
  view: View;
  ships: readonly Ship[];
  shots: readonly number[];
  wasted?: readonly number[];
}

/** A small chart of the fleet, with each shot's number on its cell. */
function Track({ name, view, ships, shots, wasted = [] }: TrackProps): VNode {
  const { text } = useMessages();
  const hulls = ships.flatMap((ship) => cellsOf(view, ship));
  const kindOf = (cell: number): string =>
    hulls.includes(cell) ? 'hit' : wasted.includes(cell) ? 'wasted' : 'miss';
  return (
    <figure>
      <figcaption>{text('review-track', { name, shots: shots.length })}</figcaption>
      <svg viewBox={`0 0 ${view.width * CELL} ${view.height * CELL}`} aria-hidden="true">
        {ships.map((ship, index) => (
          <rect
            key={index}
            x={ship.x * CELL + 1}
            y={ship.y * CELL + 1}
            width={widthOf(ship) * CELL - 2}
            height={heightOf(ship) * CELL - 2}
            rx="7"
          />
        ))}
        {shots.map((cell, index) => (
          <g key={cell} transform={centreOf(view, cell)} data-shot={kindOf(cell)}>
            {kindOf(cell) === 'wasted' && <path d="M-9-9H9V9H-9z" />}
            <text font-size={index < 99 ? 13 : 10}>{index + 1}</text>
          </g>
        ))}
      </svg>
    </figure>
  );
}

export default function ReviewCharts({ controller, review }: ReviewProps<Battleship>): VNode {
  const { text } = useMessages();
  const { seat, own, wasted, admirals } = review.detail as Comparison;
  const { view } = controller.session;
  const ships = view.waters[enemyOf(seat)]!.ships.filter((ship) => ship !== null);
  return (
    <div class="battleship-review">
      <Track name={text('review-track.you')} {...{ view, ships, wasted }} shots={own} />
      <Track name={text('bot-admiral')} {...{ view, ships }} shots={admirals} />
    </div>
  );
}
