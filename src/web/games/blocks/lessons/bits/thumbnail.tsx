import type { VNode } from 'preact';
import { mix } from '../../../../theme.ts';
import { Tile } from '../tile.tsx';

const ROWS = ['00000', '01110', '00100'];
const PURPLE = 7;

export function Thumbnail(): VNode {
  return (
    <g
      transform="translate(17.5 12.5) scale(25)"
      font-size=".6"
      font-weight="700"
      text-anchor="middle"
    >
      <rect x="-.2" y="-.2" width="5.4" height="3.4" rx=".3" fill={mix('well')} />
      {ROWS.flatMap((row, y) =>
        row.split('').map((bit, x) => (
          <g key={`${x}${y}`}>
            {bit === '1' && <Tile x={x} y={y} colour={PURPLE} />}
            <text x={x + 0.5} y={y + 0.72} fill={mix(bit === '1' ? 'white' : 'steel')}>
              {bit}
            </text>
          </g>
        )),
      )}
    </g>
  );
}
