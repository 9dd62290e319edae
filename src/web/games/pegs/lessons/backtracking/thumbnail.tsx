import type { VNode } from 'preact';
import { mix } from '../../../../theme.ts';

const DEAD_ENDS = [26, 54, 82];

export function Thumbnail(): VNode {
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path
        d="M80 14L40 44 26 72M40 44L54 72M104 44L82 72"
        stroke={mix('ink')}
        stroke-width="1.5"
      />
      <path d="M80 14L104 44 128 76" stroke={mix('teal')} stroke-width="4" />
      <path d="M80 14v0M40 44v0M104 44v0" stroke={mix('ink')} stroke-width="9" />
      <path
        d={DEAD_ENDS.map((x) => `M${x - 5} 76l10 10m0-10l-10 10`).join('')}
        stroke={mix('red')}
        stroke-width="3"
      />
      <circle cx="128" cy="79" r="12" fill={mix('yellow')} />
      <path d="M124 76v1m8-1v1m-9 5q5 5 10 0" stroke={mix('black')} stroke-width="2" />
    </g>
  );
}
