import type { VNode } from 'preact';
import type { CavesSketch } from '../../../games/caves/room.ts';
import { mix } from '../../theme.ts';
import { box, CELL, disc, Sheet, type Stamp, Stamps } from '../../ui/stamps.tsx';

/** A little more than a cell, so that no seam shows between two. */
const BLOCK = box(10.1, 10.1);
const WINGS = 'm-4.5-4l9 8v-8l-9 8z';
const BLAST = 'm0-5l1.4 3.6 3.6 1.4-3.6 1.4-1.4 3.6-1.4-3.6-3.6-1.4 3.6-1.4z';
const MINER = 'P@{';

/** The signs are those of `SYMBOLS`. */
const STAMPS: readonly Stamp[] = [
  ['.', BLOCK, mix('earth')],
  ['.', disc(0.6, -2, -2) + disc(0.5, 2.5, 2), mix('earth', 'black', 28)],
  ['wMxve', BLOCK, mix('brick', 'black', 45)],
  [
    'wMxve',
    box(9.2, 4.2, 0, 0, -2.5) + box(4.2, 4.2, 0, -2.5, 2.5) + box(4.2, 4.2, 0, 2.5, 2.5),
    mix('brick'),
  ],
  ['WXY', box(9.6, 9.6, 0.8), mix('steel')],
  ['X', box(5.5, 8, 1.5, 0, 0.8), mix('black')],
  ['Y', box(7, 8.6, 2, 0, 0.5), mix('green', 'yellow', 35)],
  ['r', disc(4.8), mix('stone', 'black', 35)],
  ['r', disc(3.7, -0.5, -0.7), mix('stone')],
  ['d', 'm-2.5-4h5l2.4 3-4.9 5.6-4.9-5.6z', mix('cyan')],
  ['d', 'm-2.5-4h2.5l2.2 3h-7.1z', mix('white')],
  ['N!', box(7, 9, 2), mix('red')],
  ['b', WINGS, mix('pink')],
  ['o', box(7.5, 7.5, 1), mix('orange')],
  ['a', box(10, 10, 3.5), mix('green')],
  ['s', box(10, 5, 2, 0, -2), mix('teal')],
  ['k', disc(2.4, -2) + box(6, 1.6, 0, 1.5) + box(1.4, 3, 0, 3.6, 1), mix('brass')],
  ['16', BLAST, mix('yellow')],
  [MINER, box(7, 4.4, 1.5, 0, 2.8), mix('blue')],
  [MINER, disc(3.2, 0, -1), mix('orange', 'ivory', 58)],
  [MINER, 'm-4.6-1.6a4.6 3.8 0 019.2 0z', mix('yellow')],
];

export function Sketch({ sketch: { width, height, cells } }: { sketch: CavesSketch }): VNode {
  return (
    <Sheet width={width * CELL} height={height * CELL} margin={2} fill={mix('black')}>
      <Stamps cells={cells} width={width} stamps={STAMPS} />
    </Sheet>
  );
}
