import type { VNode } from 'preact';
import { mix } from '../../theme.ts';

/** A raspberry about nine units across: the centres of its beads, and its leaves. */
export const DRUPELETS = [
  [0, 3.1],
  [-1.2, 1.5],
  [1.2, 1.5],
  [-2.3, -0.3],
  [2.3, -0.3],
  [0, -0.2],
  [-1.3, -1.9],
  [1.3, -1.9],
] as const;
export const LEAVES = 'M0-3.4Q-2-5-3.8-3Q-2-2-.7-2.6L0-1.5.7-2.6Q2-2 3.8-3Q2.2-4.8.5-3.7L1-5H.1z';

const BODY = 'M25 75h25q5 0 5-5V40q0-5 5-5h10q5 0 5 5v20q0 5 5 5h20q5 0 5-5V50q0-5 5-5h5';

export function Raspberry({ transform }: { transform: string }): VNode {
  return (
    <g transform={transform}>
      {DRUPELETS.map(([x, y]) => (
        <circle
          key={`${x} ${y}`}
          cx={x}
          cy={y}
          r="1.4"
          fill={mix('raspberry')}
          stroke={mix('raspberry', 'black', 35)}
          stroke-width=".3"
        />
      ))}
      <path d={LEAVES} fill={mix('green', 'black', 22)} />
    </g>
  );
}

export function Miniature(): VNode {
  return (
    <g stroke-linecap="round">
      <rect x="7" y="7" width="146" height="86" rx="5" fill={mix('hedge')} />
      <rect x="10" y="10" width="140" height="80" rx="2" fill={mix('grass')} />
      <g fill="none">
        <path d={BODY} stroke={mix('green', 'black', 42)} stroke-width="10" />
        <path d={BODY} stroke={mix('green')} stroke-width="8.4" />
        <path
          d={BODY}
          stroke={mix('green', 'yellow', 62)}
          stroke-width="3"
          stroke-dasharray=".6 8"
        />
      </g>
      <circle
        cx="115"
        cy="45"
        r="5.8"
        fill={mix('green')}
        stroke={mix('green', 'black', 42)}
        stroke-width=".8"
      />
      <path d="M115.5 42.2v0m0 5.6v0" stroke={mix('white')} stroke-width="4.6" />
      <path d="M116.3 42.2v0m0 5.6v0" stroke={mix('black')} stroke-width="2.5" />
      <Raspberry transform="translate(136 45) scale(1.5)" />
    </g>
  );
}
