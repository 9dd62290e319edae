import type { VNode } from 'preact';
import { mix } from '../../theme.ts';

const TOKENS = ['cyan', 'green', 'red', 'yellow', 'blue', 'orange', 'purple'];
const ROWS = [
  '',
  '    666',
  '     6',
  '',
  '0',
  '0       55',
  '04      15',
  '0422   115',
  '44622 3313',
];

export function Tile({ x, y, tint }: { x: number; y: number; tint: number }): VNode {
  return (
    <g transform={`translate(${x} ${y}) scale(.95)`}>
      <path d="M0 0h1v1H0" fill={mix(TOKENS[tint]!, 'black', 32)} />
      <path d="M0 0h1L0 1" fill={mix(TOKENS[tint]!, 'white', 42)} />
      <path d="M.15.15h.7v.7h-.7" fill={mix(TOKENS[tint]!)} />
    </g>
  );
}

export function Miniature(): VNode {
  return (
    <g transform="translate(32 7) scale(9.6)">
      <rect x="-.4" y="-.4" width="10.8" height="9.8" rx=".6" fill={mix('well', 'purple', 28)} />
      <path d="M0 0h10v9H0" fill={mix('well')} />
      <path d="M4 7h3v1H6v1H5V8H4z" fill="none" stroke={mix('purple')} stroke-width=".1" />
      {ROWS.flatMap((row, y) =>
        row
          .split('')
          .map((tint, x) => tint !== ' ' && <Tile key={`${x}${y}`} x={x} y={y} tint={+tint} />),
      )}
    </g>
  );
}
