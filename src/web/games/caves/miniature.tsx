import type { VNode } from 'preact';
import { mix } from '../../theme.ts';

const gem = (x: number, y: number): string => `M${x} ${y}h9l4 5-8.5 10-8.5-10z`;
const facet = (x: number, y: number): string => `M${x} ${y}h4.5l4 5h-12.5z`;

/** Paths with their colours; one with a width is a line, and the others are filled. */
const SHAPES: [path: string, colour: string, width?: number, dashes?: string][] = [
  ['M12 12h136v76H12z', mix('steel', 'black', 25), 10],
  ['M10 10h140v80H10z', mix('earth')],
  ['M16 17h130M44 40h46M20 83h126M124 64h22M16 70h30', mix('earth', 'black', 28), 2, '1 11 0 7'],
  ['M22 28v24h62v22h22M106 24v26M136 42v0M58 28v0', mix('black'), 20],
  ['M106 25v0M58 28v0M106 74v0', mix('stone', 'black', 35), 19],
  ['M105 23.5v0M57 26.5v0M105 72.5v0', mix('stone'), 14],
  [gem(101.5, 43) + gem(131.5, 35) + gem(17.5, 21), mix('cyan')],
  [facet(101.5, 43) + facet(131.5, 35) + facet(17.5, 21), mix('white')],
  ['M66 60l3-4 4 4', mix('blue'), 4],
  ['M68 54h7', mix('red'), 4],
  ['M70 49v0', mix('orange', 'ivory', 58), 9],
  ['M64 48c0-8 11-8 11-2l2 2z', mix('yellow')],
  ['M72 49.5v0', mix('black'), 1.6],
];

export function Miniature(): VNode {
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      {SHAPES.map(([path, colour, width = 0, dashes]) => (
        <path
          key={path}
          d={path}
          fill={width ? 'none' : colour}
          stroke={colour}
          stroke-width={width}
          stroke-dasharray={dashes}
        />
      ))}
    </g>
  );
}
