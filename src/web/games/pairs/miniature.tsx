import type { VNode } from 'preact';
import { range } from '../../../engine/grid.ts';
import { mix } from '../../theme.ts';

const FACE_UP = [1, 8];

export function Miniature(): VNode {
  return (
    <>
      {range(15).map((cell) => {
        const isUp = FACE_UP.includes(cell);
        const turn = isUp ? `rotate(${cell > 1 ? 6 : -7}) scale(1.13)` : '';
        return (
          <g
            key={cell}
            transform={`translate(${24 + (cell % 5) * 28} ${20.5 + Math.floor(cell / 5) * 29.5}) ${turn}`}
          >
            <rect x="-12" y="-12.5" width="24" height="26.5" rx="3" fill={mix('shade')} />
            <rect x="-12" y="-13" width="24" height="26" rx="3" fill={mix('ivory')} />
            {isUp ? (
              <path d="M0 8C-15-1-5-13 0-4 5-13 15-1 0 8z" fill={mix('red')} />
            ) : (
              <>
                <rect
                  x="-10.5"
                  y="-11.5"
                  width="21"
                  height="23"
                  rx="2"
                  fill={mix('purple', 'black', 14)}
                />
                <path
                  d="M0-10l10 10L0 10-10 0zM-10-10l20 20m0-20l-20 20"
                  fill="none"
                  stroke={mix('white')}
                  stroke-width=".7"
                  opacity=".35"
                />
              </>
            )}
          </g>
        );
      })}
    </>
  );
}
