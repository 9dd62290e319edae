import type { VNode } from 'preact';
import { mix } from '../../theme.ts';

export function Confetti({ index }: { index: number }): VNode {
  const isDark = index % 2 === 0;
  return (
    <>
      <rect
        x="-8"
        y="-8"
        width="16"
        height="16"
        rx="2.5"
        fill={isDark ? mix('orange', 'brick', 55) : mix('ivory')}
        stroke={mix('wood-dark')}
        stroke-width=".6"
      />
      <text
        y="3.2"
        font-size="9"
        font-weight="750"
        text-anchor="middle"
        fill={isDark ? mix('white') : mix('brick', 'black', 45)}
      >
        {(index % 15) + 1}
      </text>
    </>
  );
}
