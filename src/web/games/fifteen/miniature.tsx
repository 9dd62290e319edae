import type { VNode } from 'preact';
import { mix } from '../../theme.ts';

const TILES = [1, 2, 3, 4, 5, 10, 6, 8, 9, 0, 7, 11, 13, 14, 15, 12];

export function Miniature(): VNode {
  return (
    <g transform="translate(36 6)" font-size="10.5">
      <rect width="88" height="88" rx="6" fill={mix('wood')} />
      <rect x="3.5" y="3.5" width="81" height="81" rx="3" fill={mix('wood-deep')} />
      {TILES.map((tile, cell) => {
        const isDark = (tile - 1 + ((tile - 1) >> 2)) % 2 === 0;
        return (
          tile > 0 && (
            <g
              key={tile}
              transform={`translate(${4.6 + (cell % 4) * 20} ${4.6 + (cell >> 2) * 20})`}
            >
              <rect
                width="18.8"
                height="18.8"
                rx="2.5"
                fill={isDark ? mix('orange', 'brick', 55) : mix('ivory')}
              />
              <path d="M1 17.8h16.8" stroke={mix('wood-deep')} stroke-width="2" opacity=".25" />
              <text x="9.4" y="12.8" fill={isDark ? mix('white') : mix('brick', 'black', 45)}>
                {tile}
              </text>
            </g>
          )
        );
      })}
    </g>
  );
}
