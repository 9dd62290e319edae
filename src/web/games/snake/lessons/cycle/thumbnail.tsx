import type { VNode } from 'preact';
import { mix } from '../../../../theme.ts';

export function Thumbnail(): VNode {
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path
        d="M30 20H130V40H50V60H130V80H30z"
        stroke={mix('ink')}
        stroke-width="2"
        stroke-dasharray="1 6"
      />
      <path d="M80 20H130V40H50V60H80" stroke={mix('green', 'black', 42)} stroke-width="14" />
      <path d="M80 20H130V40H50V60H80" stroke={mix('green')} stroke-width="11" />
      <path d="M79 56v0m0 8v0" stroke={mix('white')} stroke-width="7" />
      <path d="M80.5 56v0m0 8v0" stroke={mix('black')} stroke-width="3.5" />
      <circle cx="70" cy="80" r="6" fill={mix('red')} />
    </g>
  );
}
