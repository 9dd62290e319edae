import type { VNode } from 'preact';
import { range } from '../../../engine/grid.ts';
import { HOLE_RADIUS, type Table } from '../../../games/rex/tables.ts';
import { mix } from '../../theme.ts';
import { Upright } from './layer.tsx';
import { RAIL } from './layout.ts';

const CUSHION = 7;
const STICK = 'M-2 0h4l2.8 300q-4.8 5-9.6 0z';
/** The rough distance between the ornaments along the rails. */
const SIGHT_GAP = 94;

function stops(...colours: [offset: number, colour: string][]): VNode[] {
  return colours.map(([offset, colour]) => (
    <stop key={offset} offset={offset} stop-color={colour} />
  ));
}

/** An SVG filter that fills a shape with dark specks or streaks. */
function Grain({ id, frequency }: { id: string; frequency: string }): VNode {
  return (
    <filter id={id}>
      <feTurbulence type="fractalNoise" baseFrequency={frequency} numOctaves="2" />
      <feComposite in="SourceGraphic" operator="in" />
    </filter>
  );
}

function Paints(): VNode {
  return (
    <defs>
      <radialGradient id="rex-lamp" r=".75">
        {stops([0, mix('felt', 'white', 9)], [0.6, mix('felt')], [1, mix('felt', 'black', 24)])}
      </radialGradient>
      <radialGradient id="rex-depth" cx=".56" cy=".62" r=".62">
        {stops([0.62, mix('black')], [0.72, mix('wood-deep')], [1, mix('wood-dark')])}
      </radialGradient>
      <radialGradient id="rex-shine" cx=".36" cy=".3" r=".74">
        {stops(
          [0.08, mix('white')],
          [0.2, mix('white', 'transparent', 70)],
          [0.42, mix('white', 'transparent', 99)],
          [0.44, mix('black', 'transparent', 99)],
          [0.75, mix('black', 'transparent', 84)],
          [1, mix('black', 'transparent', 52)],
        )}
      </radialGradient>
      <radialGradient id="rex-shadow">
        {stops([0.6, mix('black', 'transparent', 55)], [1, mix('black', 'transparent', 100)])}
      </radialGradient>
      <linearGradient id="rex-varnish">
        {stops(
          [0, mix('black', 'transparent', 80)],
          [0.3, mix('white', 'transparent', 60)],
          [1, mix('black', 'transparent', 60)],
        )}
      </linearGradient>
      <g id="rex-stick">
        <path d={STICK} transform="translate(3 4)" fill={mix('black')} opacity=".2" />
        <path d={STICK} fill={mix('wood')} />
        <path d="M-3.6 170l3.6-26 3.6 26 1.2 130q-4.8 5-9.6 0z" fill={mix('wood-deep')} />
        <path d="M-2.1 0h4.2v10h-4.2M-3.8 186h7.6v3h-7.6" fill={mix('ivory')} />
        <path d="M-2.1 2.5v-2q2.1-1.5 4.2 0v2" fill={mix('blue')} />
        <path d={STICK} fill="url(#rex-varnish)" />
      </g>
      <Grain id="rex-nap" frequency="1.1" />
      <Grain id="rex-grain" frequency=".012 .4" />
    </defs>
  );
}

/** All of a table that never moves. */
export function Cloth({ table }: { table: Table }): VNode {
  const { width, height, holes, mushroom, whiteSpot, cueSpot } = table;
  const around = (by: number, rx: number): object => ({
    x: -by,
    y: -by,
    width: width + 2 * by,
    height: height + 2 * by,
    rx,
  });
  const sights = (length: number): number[] => {
    const parts = Math.round(length / SIGHT_GAP);
    return range(parts - 1).map((index) => ((index + 1) * length) / parts);
  };
  const out = (RAIL + CUSHION) / 2;
  const dots = [
    ...sights(width).map((x) => `M${x} ${-out}h0`),
    ...sights(height).map((y) => `M${-out} ${y}h0M${width + out} ${y}h0`),
  ];
  return (
    <>
      <Paints />
      <rect {...around(RAIL, 18)} fill={mix('wood-dark')} />
      <rect {...around(RAIL, 18)} fill={mix('wood-deep')} opacity=".75" filter="url(#rex-grain)" />
      <rect {...around(RAIL - 1.5, 16.5)} class="rex-bevel" />
      <path d={dots.join('')} stroke={mix('ivory')} stroke-width="4" />
      <rect {...around(CUSHION, 6)} fill={mix('felt', 'black', 22)} stroke={mix('wood-deep')} />
      <rect {...around(0, 2)} fill="url(#rex-lamp)" />
      <rect {...around(0, 2)} fill={mix('black')} opacity=".14" filter="url(#rex-nap)" />
      <rect {...around(-1.5, 1)} class="rex-overhang" />
      {[whiteSpot, cueSpot].map(({ x, y }) => (
        <path key={y} d={`M${x - 3} ${y}h6m-3-3v6`} class="rex-chalk" />
      ))}
      <circle cx={mushroom.x} cy={mushroom.y} r="5" class="rex-chalk" />
      {holes.map((hole, index) => (
        <Upright key={index} at={hole}>
          <circle r={HOLE_RADIUS + 3} fill={mix('black')} opacity=".14" />
          <circle r={HOLE_RADIUS + 0.6} class="rex-hole" />
          <text y="5.4" class="rex-value">
            {hole.value}
          </text>
        </Upright>
      ))}
    </>
  );
}
