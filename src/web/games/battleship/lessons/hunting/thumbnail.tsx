import type { VNode } from 'preact';
import { range } from '../../../../../engine/grid.ts';
import { mix } from '../../../../theme.ts';

const [COLUMNS, ROWS, CELL] = [8, 5, 17];

/** How many places of a ship of three cells cover a cell, along a line of some length. */
const placesAt = (at: number, length: number): number => Math.min(at + 1, length - at, 3);

export function Thumbnail(): VNode {
  return (
    <g transform="translate(12 7.5)">
      <rect
        width={COLUMNS * CELL}
        height={ROWS * CELL}
        fill={mix('sea')}
        stroke={mix('sea-deep')}
        stroke-width="2"
      />
      {range(COLUMNS * ROWS).map((cell) => {
        const [x, y] = [cell % COLUMNS, Math.floor(cell / COLUMNS)];
        const count = placesAt(x, COLUMNS) + placesAt(y, ROWS);
        return (
          <g key={cell} transform={`translate(${(x + 0.5) * CELL} ${(y + 0.5) * CELL})`}>
            <rect
              x="-7.5"
              y="-7.5"
              width="15"
              height="15"
              rx="3"
              fill={mix('white', 'orange', 25 * (count - 2))}
            />
            <text y="3.5" font-size="10" fill={mix('black')}>
              {count}
            </text>
          </g>
        );
      })}
    </g>
  );
}
