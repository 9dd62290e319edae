import type { VNode } from 'preact';
import { range } from '../../../../../engine/grid.ts';
import { plain } from '../../../../../games/blocks/shapes.ts';
import { shapeOf, worthOf } from '../../../../../play/games/blocks/lessons/bits/piece.ts';
import { CellGrid } from '../../../../lessons/cell-grid.tsx';
import { useMessages } from '../../../../ui/hooks.ts';
import { Tile } from '../tile.tsx';

const GRID = { width: 4, height: 4 };

export const colourOf = (mask: number): number => plain(shapeOf(mask) ?? 'L').colour;

/** The piece's sixteen cells, with each row as bits, and the number that they make. */
export function Drawing({
  mask,
  toggle,
}: {
  mask: number;
  toggle: (worth: number) => void;
}): VNode {
  const { text, number } = useMessages();
  const bitAt = (cell: number): number => (mask & worthOf(cell) ? 1 : 0);
  const colour = colourOf(mask);
  return (
    <div class="bits bits-drawing">
      <svg viewBox="-1.25 -.25 6.5 5.9" aria-hidden="true">
        <rect class="bits-case" x="-1.25" y="-.25" width="6.5" height="5.9" rx=".2" />
        {range(16).map((cell) => {
          const [x, y, bit] = [cell % 4, cell >> 2, bitAt(cell)];
          return (
            <g key={cell} data-bit={bit}>
              <rect class="bits-cell" x={x + 0.02} y={y + 0.02} width=".96" height=".96" />
              {bit === 1 && <Tile x={x} y={y} colour={colour} />}
              <text x={x + 0.5} y={y + 0.5} font-size=".22">
                {worthOf(cell)}
              </text>
              <text x={-0.62 + 0.31 * cell + 0.19 * y} y="4.42" font-size=".42">
                {bit}
              </text>
            </g>
          );
        })}
        <text class="bits-result" x="2" y="5.1" font-size=".7">
          = {number(mask)}
        </text>
      </svg>
      <div class="bits-touch">
        <CellGrid
          grid={GRID}
          label={text('grid.piece')}
          describe={(cell) => text('cell-worth', { worth: worthOf(cell), bit: bitAt(cell) })}
          onPick={(cell) => toggle(worthOf(cell))}
        />
      </div>
    </div>
  );
}
