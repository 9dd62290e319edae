import type { VNode } from 'preact';
import type { ShipClass } from '../../../games/battleship/ship.ts';
import './hull.css';

/** The side of a cell, in the SVG units of all of Battleship's drawings. */
export const CELL = 20;

/** Each fitting has one SVG path for its steel, and one for the dark details on it. */
const FITTINGS = {
  gun: ['M-6-3.2h4l2.5 1.2v4L-2 3.2h-4q-2-3.2 0-6.4', 'M0-1.1h6M0 1.1h6'],
  aft: ['M7-3.2H3L.5-2v4L3 3.2h4q2-3.2 0-6.4', 'M1-1.1h-6M1 1.1h-6'],
  bridge: ['M-5-3.6h8L6-2v4L3 3.6h-8z', 'M3-1.8v3.6M-2-4.5v9M-4 0h4'],
  funnel: ['M-8-3H8v6H-8z', 'M-5-.8h2v1.6h-2zM3-.8h2v1.6H3z'],
  plane: ['M6 0L1-1l-3-4h-1.5l1 4-2 .3L-6-2.4v4.8L-4.5.7l2 .3-1 4H-2l3-4z', ''],
  island: ['M-7-8H6v4H-7z', 'M-4-6h2M1-6h2'],
  sail: ['M-7 0Q-3-3 3-2.6a2.6 2.6 0 010 5.2Q-3 3-7 0', 'M2-5v10M-2 0h1'],
  hatch: ['M-2 0a2 2 0 004 0 2 2 0 00-4 0', ''],
} as const;

/** From stern to bow, a fitting for each cell. */
const PLANS: Record<ShipClass, (keyof typeof FITTINGS)[]> = {
  launch: ['hatch'],
  destroyer: ['bridge', 'gun'],
  cruiser: ['aft', 'bridge', 'gun'],
  submarine: ['hatch', 'sail', 'hatch'],
  battleship: ['aft', 'funnel', 'bridge', 'gun'],
  carrier: ['plane', 'plane', 'island', 'plane'],
  dreadnought: ['aft', 'aft', 'funnel', 'bridge', 'gun', 'gun'],
};

/** The path of a hull, centred on the origin with its bow to the right. `inset` shrinks it. */
export function outlineOf(kind: ShipClass, length: number, inset = 0): string {
  const end = (length * CELL) / 2 - 1 - inset * 1.4;
  const beam = (kind === 'carrier' ? 8 : kind === 'submarine' ? 5 : length < 3 ? 6 : 7.2) - inset;
  if (kind === 'carrier') {
    return `M${-end} ${2 - beam}l4-2H${end - 16}L${end} ${3.5 - beam}V${beam - 3.5}L${end - 16} ${beam}H${4 - end}l-4-2z`;
  }
  if (kind === 'submarine') {
    return `M${-end} 0l3-1.5V-5h2.5l1 2.5Q-18 ${-beam} -10 ${-beam}H${end - 9}a9 ${beam} 0 010 ${2 * beam}H-10Q-18 ${beam} ${6.5 - end} 2.5l-1 2.5h-2.5V1.5z`;
  }
  const bow = Math.min(20, length * 8);
  return `M${5 - end} ${-beam}H${end - bow}Q${end - bow / 3} ${-beam} ${end} 0Q${end - bow / 3} ${beam} ${end - bow} ${beam}H${5 - end}a5 ${beam} 0 010 ${-2 * beam}z`;
}

export function Hull({ kind, length }: { kind: ShipClass; length: number }): VNode {
  const stern = (-length * CELL) / 2;
  return (
    <g class="battleship-hull" data-class={kind}>
      <path class="wake" d={outlineOf(kind, length)} />
      <path class="plating" d={outlineOf(kind, length)} />
      {kind !== 'submarine' && <path class="deck" d={outlineOf(kind, length, 1.5)} />}
      {kind === 'carrier' && <path class="runway" d={`M${stern + 44} 0h16m22 0h13`} />}
      {PLANS[kind].map((name, index) => (
        <g key={index} transform={`translate(${stern + (index + 0.5) * CELL})`}>
          <path class="fitting" d={FITTINGS[name][0]} />
          <path class="detail" d={FITTINGS[name][1]} />
        </g>
      ))}
      <path class="breach" d={`M${length % 2 ? 12 : 2}-8l-4 5 4 3-5 4 3 4`} />
    </g>
  );
}
