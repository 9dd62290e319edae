import type { VNode } from 'preact';
import { Disc, Hole, Peg } from './peg.tsx';

const ROWS = ['  ooo  ', '  o.o  ', 'ooo.ooo', 'oOo.o.o', 'oo.oooo', '  ooo  ', '  ooo  '];

export function Miniature(): VNode {
  return (
    <g transform="translate(80 49.5) scale(.114)">
      <Disc radius={408} />
      {ROWS.flatMap((row, y) =>
        row.split('').map(
          (mark, x) =>
            mark !== ' ' && (
              <g key={`${x}${y}`} transform={`translate(${x * 100 - 300} ${y * 100 - 300})`}>
                {mark === '.' ? <Hole /> : <Peg mood={mark === 'O' ? 'eager' : 'calm'} />}
              </g>
            ),
        ),
      )}
    </g>
  );
}
