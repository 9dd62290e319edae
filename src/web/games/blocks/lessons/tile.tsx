import type { VNode } from 'preact';
import { mix } from '../../../theme.ts';
import { TINTS } from '../tints.ts';

/** A bevelled cell of one unit, in one of the pieces' colours. */
export function Tile({ x, y, colour }: { x: number; y: number; colour: number }): VNode {
  const tint = TINTS[colour]!;
  return (
    <g transform={`translate(${x + 0.02} ${y + 0.02}) scale(.96)`}>
      <rect width="1" height="1" fill={mix(tint, 'black', 35)} />
      <path d="M0 0h1L0 1" fill={mix(tint, 'white', 42)} />
      <rect x=".11" y=".11" width=".78" height=".78" fill={mix(tint)} />
    </g>
  );
}
