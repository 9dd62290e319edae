import type { VNode } from 'preact';
import { Tile } from './miniature.tsx';

/** The cells of each piece on a grid four wide, in the order of the miniature's tints. */
const PIECES = [
  [0, 1, 2, 3],
  [1, 2, 4, 5],
  [0, 1, 5, 6],
  [1, 2, 5, 6],
  [0, 4, 5, 6],
  [2, 4, 5, 6],
  [1, 4, 5, 6],
];

export function Confetti({ index }: { index: number }): VNode {
  const tint = index % PIECES.length;
  return (
    <g transform="scale(6) translate(-2 -1)">
      {PIECES[tint]!.map((cell) => (
        <Tile key={cell} x={cell % 4} y={cell >> 2} tint={tint} />
      ))}
    </g>
  );
}
