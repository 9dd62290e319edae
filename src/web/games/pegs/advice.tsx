import type { VNode } from 'preact';
import { type Direction, neighbour, type Point } from '../../../engine/grid.ts';
import { type Board, cellsWith, nameOf } from '../../../games/pegs/board.ts';

interface NamesProps {
  board: Board;
  centreOf: (cell: number) => Point;
}

/** A ring round the peg to move, and an arrow from it to its hole. */
export function HintArrow({ from, to }: { from: Point; to: Point }): VNode {
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const side = to.x < from.x ? -1 : 1;
  const shape = 'M46 0A46 46 0 1146-1zM33-33Q118-106 194-12m-29-8l29 8-2-30';
  return (
    <g
      class="peg-hint"
      transform={`translate(${from.x} ${from.y}) rotate(${degrees}) scale(1 ${side})`}
    >
      <path d={shape} />
      <path d={shape} />
    </g>
  );
}

/** A letter above each column and a number before each row, for advice that names holes. */
export function Names({ board, centreOf }: NamesProps): VNode {
  const isOutside = (cell: number, side: Direction): boolean =>
    (board.holes[neighbour(board, cell, side) ?? -1] ?? 'none') === 'none';
  return (
    <g class="hole-names" aria-hidden="true">
      {cellsWith(board, 'peg', 'empty').map((cell) => {
        const { x, y } = centreOf(cell);
        const [letter, number] = nameOf(board, cell);
        return [
          isOutside(cell, 'up') && (
            <text x={x} y={y - 48}>
              {letter}
            </text>
          ),
          isOutside(cell, 'left') && (
            <text x={x - 52} y={y + 9}>
              {number}
            </text>
          ),
        ];
      })}
    </g>
  );
}
