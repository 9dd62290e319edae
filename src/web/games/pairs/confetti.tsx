import type { VNode } from 'preact';
import { mix } from '../../theme.ts';
import { Face } from './face.tsx';

export function Confetti({ index }: { index: number }): VNode {
  return (
    <>
      <rect
        x="-9"
        y="-10"
        width="18"
        height="20"
        rx="2"
        fill={mix('ivory')}
        stroke={mix('purple')}
        stroke-width=".7"
      />
      <svg x="-7.5" y="-7.5" width="15" height="15">
        <Face deck="pictures" card={index} />
      </svg>
    </>
  );
}
