import type { VNode } from 'preact';
import { Peg } from './peg.tsx';

export function Confetti({ index }: { index: number }): VNode {
  return (
    <g transform="scale(.22)">
      <Peg mood={index % 3 === 0 ? 'eager' : 'calm'} />
    </g>
  );
}
