import type { VNode } from 'preact';
import type {
  BattleshipSketch,
  ChartsSketch,
  FleetSketch,
} from '../../../games/battleship/room.ts';
import { mix } from '../../theme.ts';
import { box, CELL, disc, Sheet, type Stamp, Stamps } from '../../ui/stamps.tsx';

const GAP = 6;
const WRECK = mix('steel', 'black', 45);
const FLAME =
  'm0 4c-3.6 0-4.2-3.6-2.4-6q.3 1.2 1.2 1.5q-.6-2.7 1.8-4.5q0 1.8 1.8 3.6c1.8 2.4 .6 5.4-2.4 5.4';
const CROSS = 'm0-1l2-2 1 1-2 2 2 2-1 1-2-2-2 2-1-1 2-2-2-2 1-1z';

const MARKS: readonly Stamp[] = [
  ['o', disc(2.2), mix('sea-deep')],
  ['x', disc(4.9), mix('red')],
  ['x', FLAME, mix('yellow')],
  ['#', box(10.1, 10.1), WRECK],
  ['#', CROSS, mix('white')],
];
const DECKS: readonly Stamp[] = [
  ['=', box(4.6, 3.8, 1.4) + box(4, 0.9, 0, 3), mix('steel', 'black', 15)],
  ['x', disc(4.1), mix('red')],
  ['x', FLAME, mix('yellow')],
  ['#', CROSS, mix('white')],
];

function Charts({ width, height, charts }: ChartsSketch): VNode {
  const [across, down] = [width * CELL, height * CELL];
  return (
    <Sheet width={charts.length * (across + GAP) - GAP} height={down} margin={1.5}>
      {charts.map((cells, seat) => (
        <g key={seat} transform={`translate(${seat * (across + GAP)})`}>
          <rect
            width={across}
            height={down}
            rx="2"
            fill={mix('sea')}
            stroke={mix(charts.length > 1 ? `seat-${seat}` : 'sea-deep')}
            stroke-width="3"
          />
          <Stamps cells={cells} width={width} stamps={MARKS} />
        </g>
      ))}
    </Sheet>
  );
}

/**
 * The fleet in a row for each ship. Hits that have sunk nothing yet burn on the first ships that
 * are afloat, since nobody may learn which ship they are on.
 */
function Fleet({ fleet, sunk, hits }: FleetSketch): VNode {
  const longest = fleet[0]!;
  const width = Math.max(longest, Math.min(fleet.length, 6));
  let fires = sunk.reduce((rest, ship) => rest - fleet[ship]!, hits);
  const rows = fleet.map((length, ship) => {
    if (sunk.includes(ship)) return '#'.repeat(length);
    const burning = Math.min(fires, length);
    fires -= burning;
    return 'x'.repeat(burning).padEnd(length, '=');
  });
  const hulls = (areSunk: boolean): string =>
    fleet
      .map((length, ship) =>
        sunk.includes(ship) === areSunk
          ? `M2 ${ship * CELL + 1}h${length * CELL - 8}q6 0 9.5 4q-3.5 4-9.5 4H2a3 4 0 010-8`
          : '',
      )
      .join('');
  return (
    <Sheet width={width * CELL + 3} height={fleet.length * CELL} margin={4} fill={mix('sea')}>
      <path
        d={hulls(false)}
        fill={mix('wood-light', 'white', 20)}
        stroke={mix('steel')}
        stroke-width="1.2"
      />
      <path d={hulls(true)} fill={WRECK} stroke={mix('steel')} stroke-width=".6" />
      <Stamps cells={rows.map((row) => row.padEnd(width)).join('')} width={width} stamps={DECKS} />
    </Sheet>
  );
}

export function Sketch({ sketch }: { sketch: BattleshipSketch }): VNode {
  return 'fleet' in sketch ? <Fleet {...sketch} /> : <Charts {...sketch} />;
}
