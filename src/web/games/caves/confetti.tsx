import type { VNode } from 'preact';
import { mix } from '../../theme.ts';

export function Confetti(): VNode {
  return (
    <>
      <path
        d="M-4.5-7h9l4 5L0 8l-8.5-10z"
        fill={mix('cyan')}
        stroke={mix('cyan', 'black', 40)}
        stroke-width=".6"
      />
      <path d="M-4.5-7H0l4 5H-8.5z" fill={mix('white')} />
      <path d="M4-2h4.5L0 8z" fill={mix('cyan', 'blue', 55)} />
    </>
  );
}
