import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { range } from '../../../../engine/grid.ts';
import type { Entrant } from '../../../../games/battleship/tournament.ts';
import { useMessages, useSize } from '../../../ui/hooks.ts';
import { meanOf, type Tint } from './standings.tsx';

/** In pixels. */
const SIDE = 12;
const LABEL = 38;
const AXIS = 24;
const ALL_ROWS = 345;
const TALLEST_ROW = 260;

interface DistributionProps {
  table: readonly Entrant[];
  /** The number of cells on the board, which is the most shots that a game can take. */
  cells: number;
  tint: Tint;
}

function countsOf(shots: readonly number[], cells: number): number[] {
  const counts = range(cells + 1).map(() => 0);
  for (const count of shots) counts[count]!++;
  return counts;
}

/** A histogram of shots for each bot. Pointing at it shows how many games took at most so many. */
export function Distribution({ table, cells, tint }: DistributionProps): VNode {
  const { text } = useMessages();
  const frame = useRef<HTMLDivElement>(null);
  const { width } = useSize(frame);
  const [limit, setLimit] = useState<number>();
  const step = Math.max(0, width - 2 * SIDE) / cells;
  const xOf = (shots: number): number => SIDE + shots * step;
  const row = Math.min(TALLEST_ROW, ALL_ROWS / table.length);
  const height = row * table.length;
  const tick = [5, 10, 20, 25].find((every) => every * step >= 34) ?? 50;

  const follow = ({ clientX }: PointerEvent): void => {
    const shots = Math.round((clientX - frame.current!.getBoundingClientRect().left - SIDE) / step);
    setLimit(Math.max(1, Math.min(cells, shots)));
  };

  const histogram = (entrant: Entrant, index: number): VNode => {
    const { bot, shots } = entrant;
    const counts = countsOf(shots, cells);
    const unit = (row - LABEL) / Math.max(...counts);
    const { mean } = meanOf(entrant);
    const within = shots.filter((count) => count <= (limit ?? 0)).length;
    return (
      <g key={bot} transform={`translate(0 ${(index + 1) * row})`} style={tint(bot)}>
        {counts.map(
          (count, taken) =>
            count > 0 && (
              <rect
                key={taken}
                x={xOf(taken - 0.42)}
                y={-count * unit}
                width={step * 0.84}
                height={count * unit}
                rx={Math.min(1.5, step / 4)}
                opacity={taken > (limit ?? cells) ? 0.3 : 1}
              />
            ),
        )}
        <path class="base" d={`M0 0H${width}`} />
        <path class="mean" d={`M${xOf(mean)} 0V${LABEL - row - 4}l-4-6h8l-4 6`} />
        <text class="name" x={SIDE} y={19 - row}>
          {text(`bot-${bot}`)}
          <tspan dx="8">
            {limit === undefined
              ? text('on-average', { mean })
              : text('within', { percent: Math.round((100 * within) / shots.length), limit })}
          </tspan>
        </text>
      </g>
    );
  };

  return (
    <div
      ref={frame}
      class="battleship-distribution"
      onPointerMove={follow}
      onPointerDown={follow}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setLimit(undefined)}
    >
      <svg role="img" aria-label={text('distribution.label')} height={height + AXIS}>
        {range(Math.floor(cells / tick) + 1).map((index) => (
          <g key={index} class="tick" transform={`translate(${xOf(index * tick)})`}>
            <path d={`M0 0V${height + 4}`} />
            <text y={height + AXIS - 4}>{index * tick}</text>
          </g>
        ))}
        {table.map(histogram)}
        {limit !== undefined && <path class="limit" d={`M${xOf(limit + 0.5)} 0V${height}`} />}
      </svg>
    </div>
  );
}
