import type { VNode } from 'preact';
import { mix } from '../../theme.ts';

/** A round dot at each point of a path. */
function dots(d: string, size: number, stroke: string): VNode {
  return <path d={d.replaceAll(/M[^M]+/g, '$&h0')} stroke={stroke} stroke-width={size} />;
}

const HOLES = 'M52 47M120 47M188 47M256 47M324 47M188 132M52 183M324 183';

export function Miniature(): VNode {
  return (
    <g transform="translate(39.6 8) scale(.215)" stroke-linecap="round">
      <rect x="-22" y="-22" width="420" height="420" rx="24" fill={mix('wood-dark')} />
      <rect width="376" height="376" rx="6" fill={mix('felt')} />
      {dots(HOLES, 40, mix('brass'))}
      {dots(HOLES, 33, mix('black'))}
      {dots('M118 236M286 112', 32, mix('white'))}
      {dots('M188 332', 32, mix('red'))}
      <path d="M188 226v-16" stroke={mix('ivory')} stroke-width="13" />
      <path d="M166 210a22 22 0 0144 0z" fill={mix('red')} />
      {dots('M180 201M195 198', 7, mix('white'))}
      <path d="M208 354l64 70" stroke={mix('wood-light')} stroke-width="10" />
      <path d="M170 312l-36-46" stroke={mix('white')} stroke-width="4" stroke-dasharray="1 11" />
    </g>
  );
}
