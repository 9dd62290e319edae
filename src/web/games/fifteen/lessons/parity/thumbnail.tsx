import type { VNode } from 'preact';
import { mix } from '../../../../theme.ts';

export function Thumbnail(): VNode {
  return (
    <g font-size="18" font-weight="700" text-anchor="middle">
      <path d="M80 44a20 26 0 0140 0" fill="none" stroke={mix('ink')} stroke-width="2.5" />
      <rect x="17" y="41" width="126" height="44" rx="6" fill={mix('wood')} />
      {[13, 15, 14].map((tile, place) => (
        <g key={tile} transform={`translate(${40 + 40 * place} 63)`}>
          <rect
            x="-18"
            y="-18"
            width="36"
            height="36"
            rx="4"
            fill={tile === 14 ? mix('orange', 'brick', 55) : mix('ivory')}
          />
          <text y="6" fill={tile === 14 ? mix('white') : mix('brick', 'black', 45)}>
            {tile}
          </text>
        </g>
      ))}
    </g>
  );
}
