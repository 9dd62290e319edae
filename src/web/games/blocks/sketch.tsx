import type { VNode } from 'preact';
import type { BlocksSketch } from '../../../games/blocks/room.ts';
import { mix } from '../../theme.ts';
import { TINTS } from './tints.ts';

/** In cells: the width of the case round each well. */
const RIM = 0.6;
/** In cells: the height of the strip on which each of several wells has its player's number. */
const LABEL = 3;

export function Sketch({ sketch: { width, height, wells } }: { sketch: BlocksSketch }): VNode {
  const isTable = wells.length > 1;
  const leftOf = (seat: number): number => RIM + seat * (width + RIM);
  const [across, down] = [leftOf(wells.length), height + RIM + (isTable ? LABEL : RIM)];
  const tiles = TINTS.map(() => '');
  let [shafts, veils, crosses] = ['', '', ''];
  wells.forEach(({ cells, isOut }, seat) => {
    const at = (x: number, y: number): string =>
      `M${(leftOf(seat) + x).toFixed(2)} ${(RIM + y).toFixed(2)}`;
    const shaft = `${at(0, 0)}h${width}v${height}h${-width}z`;
    shafts += shaft;
    cells.split('').forEach((tint, cell) => {
      const corner = at((cell % width) + 0.05, height - 0.95 - Math.floor(cell / width));
      tiles[Number(tint)] += `${corner}h.9v.9h-.9z`;
    });
    if (!isOut) return;
    veils += shaft;
    crosses += `${at(width / 2, height / 2)}m-2-2l4 4m0-4l-4 4`;
  });
  return (
    <svg viewBox={`0 0 ${across} ${down}`} width="100%" height="100%" aria-hidden="true">
      <rect width={across} height={down} rx={RIM * 1.5} fill={mix('well', 'purple', 34)} />
      <path d={shafts} fill={mix('well')} />
      {tiles.map(
        (path, tint) => tint > 0 && path && <path key={tint} d={path} fill={mix(TINTS[tint]!)} />,
      )}
      <path d={veils} fill={mix('well')} opacity=".6" />
      <path d={crosses} stroke={mix('white')} stroke-width=".9" stroke-linecap="round" />
      <g fill={mix('white')} font-size={0.8 * LABEL} font-weight="700" text-anchor="middle">
        {isTable &&
          wells.map((_, seat) => (
            <text key={seat} x={leftOf(seat) + width / 2} y={down - 0.2 * LABEL}>
              {seat + 1}
            </text>
          ))}
      </g>
    </svg>
  );
}
