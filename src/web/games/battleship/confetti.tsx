import type { VNode } from 'preact';
import { mix } from '../../theme.ts';

/** Signal flags: the cloth's colour, and a pattern with its colour. */
const FLAGS = [
  ['blue', 'M-3.5-2.5h7v5h-7z', 'white'],
  ['yellow', 'M-9-7H9L-9 7z', 'red'],
  ['white', 'M-9-7H0V7H9V0H-9z', 'red'],
  ['yellow', 'M0-7H9V7H0z', 'blue'],
  ['white', 'M0-7L9 0 0 7-9 0z', 'red'],
] as const;

export function Confetti({ index }: { index: number }): VNode {
  const [cloth, pattern, colour] = FLAGS[index % FLAGS.length]!;
  return (
    <>
      <path d="M-9-7H9V7H-9z" fill={mix(cloth)} stroke={mix('sea-deep')} stroke-width=".6" />
      <path d={pattern} fill={mix(colour)} />
    </>
  );
}
