import type { VNode } from 'preact';
import { mix } from '../../theme.ts';

/** Balls, and now and then the mushroom. */
export function Confetti({ index }: { index: number }): VNode {
  if (index % 4 === 1) {
    return (
      <g stroke-linecap="round">
        <path d="M0 7V0" stroke={mix('ivory', 'wood', 25)} stroke-width="5" />
        <path d="M-9 0a9 9 0 0118 0z" fill={mix('red')} />
        <path d="M-4-3h0M1-6h0M4.5-2.5h0" stroke={mix('white')} stroke-width="2.6" />
      </g>
    );
  }
  const colour = index % 3 === 0 ? 'red' : 'white';
  return (
    <>
      <circle r="7" fill={mix(colour, 'black', 25)} />
      <circle cx="-.6" cy="-.7" r="6" fill={mix(colour)} />
      <circle cx="-2.5" cy="-2.8" r="1.5" fill={mix('white')} />
    </>
  );
}
