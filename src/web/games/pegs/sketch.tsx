import type { VNode } from 'preact';
import { range } from '../../../engine/grid.ts';
import { boardOfRows } from '../../../games/pegs/board.ts';
import type { PegsSketch } from '../../../games/pegs/room.ts';
import { mix } from '../../theme.ts';
import { CELL, disc, Sheet, type Stamp, Stamps } from '../../ui/stamps.tsx';
import { radiusFor } from './radius.ts';

const SMILE = 'm-1.3 .8q1.3 1 2.6 0q-1.3 2-2.6 0';

const STAMPS: readonly Stamp[] = [
  ['.', disc(1.7), mix('wood-dark')],
  ['o', disc(4.5), mix('teal', 'black', 45)],
  ['o', disc(3.8, -0.1, -0.3), mix('teal', 'white', 8)],
  ['o', disc(0.5, -1.4, -0.8) + disc(0.5, 1.4, -0.8) + SMILE, mix('black')],
];

export function Sketch({ sketch: { size, holes } }: { sketch: PegsSketch }): VNode {
  const side = size * CELL;
  const rows = range(size).map((y) => holes.slice(y * size, (y + 1) * size));
  const radius = (radiusFor(boardOfRows(rows)) * CELL) / 100;
  return (
    <Sheet width={side} height={side} margin={radius - side / 2}>
      <circle
        cx={side / 2}
        cy={side / 2}
        r={radius - 1.5}
        fill={mix('wood-light')}
        stroke={mix('wood')}
        stroke-width="3"
      />
      <Stamps cells={holes} width={size} stamps={STAMPS} />
    </Sheet>
  );
}
