import type { VNode } from 'preact';
import { mix } from '../../../../theme.ts';
import { Tile } from '../tile.tsx';

const ROWS = ['', '  777', '5  7', '5 442', '55442'];
const KNOBS = [108, 136, 116];

export function Thumbnail(): VNode {
  return (
    <>
      <g transform="translate(14 14) scale(14.4)">
        <rect x="-.2" y="-.2" width="5.4" height="5.4" rx=".3" fill={mix('well')} />
        {ROWS.flatMap((row, y) =>
          row
            .split('')
            .map(
              (colour, x) =>
                colour !== ' ' && <Tile key={`${x}${y}`} x={x} y={y} colour={+colour} />,
            ),
        )}
      </g>
      {KNOBS.map((x, index) => (
        <g key={x} transform={`translate(0 ${28 + 22 * index})`}>
          <path d="M100 0h46" stroke={mix('steel')} stroke-width="4" stroke-linecap="round" />
          <circle cx={x} r="7" fill={mix('purple')} />
        </g>
      ))}
    </>
  );
}
