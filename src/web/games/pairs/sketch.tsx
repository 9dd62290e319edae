import type { VNode } from 'preact';
import type { PairsSketch, PileSketch } from '../../../games/pairs/room.ts';
import { mix } from '../../theme.ts';
import { box, CELL, Sheet, type Stamp, Stamps } from '../../ui/stamps.tsx';

const EDGE = mix('ivory', 'wood-dark', 45);
const BACK = mix('purple', 'black', 14);
const LOZENGE = 'm0-2.6l2.4 2.6-2.4 2.6-2.4-2.6z';

const TABLE: readonly Stamp[] = [
  [' ', box(8.6, 8.6, 1.2), mix('shade')],
  ['usm', box(9, 9, 1.3), EDGE],
  ['usm', box(8.5, 8.5, 1.1), mix('ivory')],
  ['us', box(7.5, 7.5, 0.7), BACK],
  ['us', LOZENGE, mix('purple', 'white', 30)],
  ['m', LOZENGE, BACK],
  ['s', 'm1-4h3v3z', mix('ivory')],
];

/** A pair that is found lies face up, and one that is not is a single back. */
const PILE: readonly Stamp[] = [
  ['u', box(7, 8, 1), BACK],
  ['u', LOZENGE, mix('purple', 'white', 30)],
  ['f', box(7.2, 8.2, 1.1, 0.9, -0.6), EDGE],
  ['f', box(6.6, 7.6, 0.9, 0.9, -0.6), mix('ivory', 'wood', 25)],
  ['f', box(7.2, 8.2, 1.1, -0.8, 0.6), EDGE],
  ['f', box(6.6, 7.6, 0.9, -0.8, 0.6), mix('ivory')],
  ['f', 'm-.8 3.2c-5-3-1.7-7 0-4c1.7-3 5 1 0 4', mix('red')],
];

/** The pairs in the order in which they were found, which has nothing to do with where they lay. */
function Pile({ pairs, found }: PileSketch): VNode {
  const width = Math.ceil(Math.sqrt(pairs));
  return (
    <Sheet width={width * CELL} height={Math.ceil(pairs / width) * CELL}>
      <Stamps cells={'f'.repeat(found).padEnd(pairs, 'u')} width={width} stamps={PILE} />
    </Sheet>
  );
}

export function Sketch({ sketch }: { sketch: PairsSketch }): VNode {
  if ('found' in sketch) return <Pile {...sketch} />;
  const { width, height, places } = sketch;
  return (
    <Sheet width={width * CELL} height={height * CELL}>
      <Stamps cells={places} width={width} stamps={TABLE} />
    </Sheet>
  );
}
