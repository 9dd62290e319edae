import type { VNode } from 'preact';
import { mix } from '../../../../theme.ts';

export function Thumbnail(): VNode {
  return (
    <g fill="none" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
      <rect x="12" y="7" width="136" height="86" rx="8" fill={mix('felt')} />
      <path d="M22 54h26" stroke={mix('white')} stroke-dasharray="1 6" />
      <circle cx="66" cy="54" r="13" fill={mix('red')} />
      <circle cx="87" cy="39" r="13" fill={mix('white')} />
      <path d="M99 30l20-14m-9 0h9l-3 8" stroke={mix('yellow')} />
      <path d="M75 67l13 18m-8-3l8 3v-9" stroke={mix('cyan')} />
    </g>
  );
}
