import type { VNode } from 'preact';
import { range } from '../../../../../engine/grid.ts';
import { mix } from '../../../../theme.ts';

const LEVELS = 4;

function branch(level: number, index: number): string {
  const xOf = (depth: number, at: number): number => 16 + (128 * (at + 0.5)) / 2 ** depth;
  return `M${xOf(level, index >> 1)} ${14 + 18 * level}L${xOf(level + 1, index)} ${32 + 18 * level}`;
}

export function Thumbnail(): VNode {
  const all = range(LEVELS).flatMap((level) => range(2 << level).map((at) => branch(level, at)));
  const way = [1, 2, 5, 10].map((at, level) => branch(level, at));
  return (
    <g fill="none" stroke-linecap="round">
      <path d={all.join('')} stroke={mix('wood')} stroke-width="1.5" />
      <path d={way.join('')} stroke={mix('orange', 'brick', 55)} stroke-width="4.5" />
      <rect
        x="73"
        y="7"
        width="14"
        height="14"
        rx="3"
        fill={mix('ivory')}
        stroke={mix('wood-dark')}
      />
      <circle cx="100" cy="86" r="6" fill={mix('orange', 'brick', 55)} />
    </g>
  );
}
