import type { VNode } from 'preact';
import type { FifteenSketch } from '../../../games/fifteen/room.ts';
import { mix } from '../../theme.ts';
import { box, CELL, Sheet, type Stamp, Stamps } from '../../ui/stamps.tsx';

const [HOME, ASTRAY, GAP] = ['h', 'a', ' '];

// From afar the numbers cannot be read, so the colours tell which tiles are in their places.
const STAMPS: readonly Stamp[] = [
  [HOME, box(10.1, 10.1), mix('orange', 'brick', 75)],
  [ASTRAY, box(9, 9, 1.3), mix('ivory', 'wood', 60)],
  [ASTRAY, box(9, 8.2, 1.3, 0, -0.4), mix('ivory')],
];

export function Sketch({ sketch: { tiles } }: { sketch: FifteenSketch }): VNode {
  const size = Math.sqrt(tiles.length);
  const side = size * CELL;
  const cells = tiles.map((tile, cell) => (tile === cell + 1 ? HOME : tile ? ASTRAY : GAP));
  const numbers = (sign: string, fill: string): VNode => (
    <text font-size="5.4" fill={fill}>
      {tiles.map(
        (tile, cell) =>
          cells[cell] === sign && (
            <tspan
              key={tile}
              x={((cell % size) + 0.5) * CELL}
              y={(Math.floor(cell / size) + 0.67) * CELL}
            >
              {tile}
            </tspan>
          ),
      )}
    </text>
  );
  return (
    <Sheet width={side} height={side} margin={side / 18} fill={mix('wood')}>
      <rect x="-.5" y="-.5" width={side + 1} height={side + 1} rx="1" fill={mix('wood-deep')} />
      <Stamps cells={cells.join('')} width={size} stamps={STAMPS} />
      {numbers(HOME, mix('white'))}
      {numbers(ASTRAY, mix('brick', 'black', 45))}
    </Sheet>
  );
}
