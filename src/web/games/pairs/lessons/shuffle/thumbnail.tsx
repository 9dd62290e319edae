import type { VNode } from 'preact';
import { mix } from '../../../../theme.ts';

export function Thumbnail(): VNode {
  return (
    <g font-size="17" font-weight="700" text-anchor="middle">
      <path
        d="M50 38C55 8 105 8 110 38m-7-6l7 6 4-8M57 32l-7 6-4-8"
        fill="none"
        stroke={mix('ink')}
        stroke-width="2"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
      {['A', 'D', 'C', 'B', 'E'].map((letter, place) => (
        <g key={letter} transform={`translate(${20 + 30 * place} 62)`}>
          <rect
            x="-12.5"
            y="-18"
            width="25"
            height="36"
            rx="3"
            fill={mix(place % 2 === 1 ? 'purple' : 'ivory')}
            stroke={mix('line')}
          />
          <text y="6" fill={mix(place % 2 === 1 ? 'white' : 'black')}>
            {letter}
          </text>
        </g>
      ))}
    </g>
  );
}
