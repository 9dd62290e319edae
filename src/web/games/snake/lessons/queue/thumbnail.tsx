import type { VNode } from 'preact';
import { range } from '../../../../../engine/grid.ts';
import { mix } from '../../../../theme.ts';

const SLOTS = 12;
const LENGTH = 6;

export function Thumbnail(): VNode {
  return (
    <g transform="translate(80 50)">
      {range(SLOTS).map((slot) => (
        <circle
          key={slot}
          transform={`rotate(${60 - (360 * slot) / SLOTS})`}
          cy="-35"
          r={slot === 0 ? 10 : 8}
          fill={mix(slot < LENGTH ? 'green' : 'surface')}
          stroke={slot < LENGTH ? mix('green', 'black', 42) : mix('line')}
        />
      ))}
      <g transform="rotate(60)" stroke-linecap="round">
        <path d="M2-39v0m0 8v0" stroke={mix('white')} stroke-width="7" />
        <path d="M3.5-39v0m0 8v0" stroke={mix('black')} stroke-width="3.5" />
      </g>
      <path
        d="M-22 0H0L19-11m-7-1l7 1-3 6M-16-4l-6 4 6 4"
        fill="none"
        stroke={mix('ink')}
        stroke-width="2"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </g>
  );
}
