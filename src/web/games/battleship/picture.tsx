import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Grid, pointOf } from '../../../engine/grid.ts';
import { lastShotAt } from '../../../games/battleship/news.ts';
import { useLoaded } from '../../ui/hooks.ts';
import type { ChartProps } from './chart.tsx';
import { Fleet } from './fleet.tsx';
import type { HeatProps } from './heat.tsx';
import { CELL } from './hull.tsx';
import { centreOf, Impact, Marks } from './marks.tsx';
import { Paper } from './paper.tsx';

/** The margin round the sea for the labels and the border, in SVG units. */
const MARGIN = { names: 12, border: 4 };
export const BRACKETS = 'M-9-5v-4h4M5-9h4v4M9 5v4H5M-5 9h-4V5';

export function viewBoxOf({ width, height }: Grid): string {
  const { names, border } = MARGIN;
  return `${-names} ${-names} ${width * CELL + names + border} ${height * CELL + names + border}`;
}

interface PictureProps extends ChartProps {
  /** Two texts that change whenever the visible ships or the marks do. */
  editions: { readonly ships: string; readonly marks: string };
}

/** The heat map needs the Admiral's code, so it is loaded only when it is first shown. */
function LazyHeat(props: HeatProps): VNode | undefined {
  const { value } = useLoaded(() => import('./heat.tsx'), []);
  return value && <value.default {...props} />;
}

/** The sea of a chart, with all that lies on it. */
export function Picture(props: PictureProps): VNode {
  const { stage, view, owner, waters, aim, held, heat, editions } = props;
  const shot = lastShotAt(view, owner);
  const aimed = aim === undefined ? undefined : pointOf(view, aim);
  const [width, height] = [view.width * CELL, view.height * CELL];
  const fleet = useMemo(
    () => <Fleet view={view} waters={waters} held={held} />,
    [editions.ships, held],
  );
  const marks = useMemo(() => <Marks view={view} waters={waters} />, [editions.marks]);
  return (
    <svg viewBox={viewBoxOf(view)} aria-hidden="true">
      <Paper width={view.width} height={view.height} aim={aimed} />
      {heat && <LazyHeat {...{ stage, owner, waters, heat }} />}
      {aimed && (
        <path
          class="battleship-sights"
          d={`M${(aimed.x + 0.5) * CELL} 0v${height}M0 ${(aimed.y + 0.5) * CELL}h${width}`}
        />
      )}
      {fleet}
      {marks}
      {aim !== undefined && (
        <g class="battleship-aim" transform={centreOf(view, aim)}>
          <circle r="7" />
          <path d="M0-11v7m0 8v7M-11 0h7m8 0h7" />
        </g>
      )}
      {shot && (
        <g key={shot.n} transform={centreOf(view, shot.cell)}>
          <path class="battleship-latest" d={BRACKETS} />
          {stage.ageOf(shot) < Infinity && <Impact kind={shot.kind} />}
        </g>
      )}
    </svg>
  );
}
