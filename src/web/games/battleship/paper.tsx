import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Grid, type Point, range } from '../../../engine/grid.ts';
import { COLUMNS } from '../../../games/battleship/chart.ts';
import { CELL } from './hull.tsx';

/** The sea's depth contours, as paths in a square of 100 × 100. */
const SHOALS = [
  'M0 47C12 50 13 35 25 32S44 24 42 13 50 4 52 0H0zM100 52C88 50 86 64 75 67S55 74 58 86 50 96 47 100h53z',
  'M0 33C9 35 9 24 18 22S32 17 30 9 35 2 36 0H0zM100 67C92 65 90 76 82 78S69 83 71 91 66 98 64 100h36z',
  'M0 18C6 19 6 13 11 12S18 7 18 0H0zM100 82C94 81 94 87 89 88S82 93 82 100h18z',
];
const ROSE = 'M0-24L4-4 24 0 4 4 0 24-4 4-24 0-4-4z';

/** Water, depth lines, compass, grid and border. */
function Sea(grid: Grid): VNode {
  const [width, height] = [grid.width * CELL, grid.height * CELL];
  const lines = [
    ...range(grid.width).map((x) => `M${x * CELL} 0v${height}`),
    ...range(grid.height).map((y) => `M0 ${y * CELL}h${width}`),
  ];
  const border = `M0-1h${width}M0 ${height + 1}h${width}M-1 0v${height}M${width + 1} 0v${height}`;
  return (
    <>
      <rect class="sea" width={width} height={height} />
      <g class="shoals" transform={`scale(${width / 100} ${height / 100})`}>
        {SHOALS.map((shoal) => (
          <path key={shoal} d={shoal} />
        ))}
      </g>
      <g class="rose" transform={`translate(${2 * CELL} ${height - 2 * CELL})`}>
        <circle r="17" />
        <path d={ROSE} transform="rotate(45) scale(.6)" />
        <path d={ROSE} />
      </g>
      <path class="lines" d={lines.join('')} />
      <path class="border" d={border} stroke-dasharray={CELL} />
      <path d={`M0 0h${width}v${height}H0zM-2-2h${width + 4}v${height + 4}H-2z`} />
    </>
  );
}

interface NamesProps {
  count: number;
  aimed: number | undefined;
  ofRows?: boolean;
}

function Names({ count, aimed, ofRows }: NamesProps): VNode {
  return (
    <g>
      {range(count).map((line) => (
        <text
          key={line}
          x={ofRows ? -7 : (line + 0.5) * CELL}
          y={ofRows ? (line + 0.62) * CELL : -4.2}
          data-aimed={line === aimed || undefined}
        >
          {ofRows ? line + 1 : COLUMNS[line]}
        </text>
      ))}
    </g>
  );
}

/** The empty chart, with the labels of its rows and columns. */
export function Paper({ aim, ...grid }: Grid & { aim: Point | undefined }): VNode {
  return (
    <g class="battleship-paper">
      {useMemo(
        () => (
          <Sea {...grid} />
        ),
        [],
      )}
      {useMemo(
        () => (
          <Names count={grid.width} aimed={aim?.x} />
        ),
        [aim?.x],
      )}
      {useMemo(
        () => (
          <Names count={grid.height} aimed={aim?.y} ofRows />
        ),
        [aim?.y],
      )}
    </g>
  );
}
