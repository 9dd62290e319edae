import type { VNode } from 'preact';
import { Raspberry } from './miniature.tsx';

export function Confetti(): VNode {
  return <Raspberry transform="scale(1.9)" />;
}
