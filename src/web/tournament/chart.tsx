import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { range } from '../../engine/grid.ts';
import { isWithin, roundStep } from '../../play/tournament/histogram.ts';
import type { ResultsView, TableRow } from '../../play/tournament/results-view.ts';
import type { TournamentScreen } from '../../play/tournament/tournament-screen.ts';
import { useMessages, useSize } from '../ui/hooks.ts';
import { tint } from './tint.ts';
import './chart.css';

/** In pixels. */
const SIDE = 12;
const LABEL = 32;
const AXIS = 24;
const DIGIT = 8;
const LOWEST_BAR = 2;

const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
};

/** A histogram for each bot. Pointing at it, or the arrow keys, read a share of the games off it. */
export function Chart({ screen, view }: { screen: TournamentScreen; view: ResultsView }): VNode {
  const { text } = useMessages();
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const { limit } = screen;
  const { lastBin, rows } = view;
  const { histogram, scale } = view.results;
  const pitch = Math.max(1, size.width - 2 * SIDE) / (lastBin + 1);
  const xOf = (bin: number): number => SIDE + (bin + 0.5) * pitch;
  const height = Math.max(0, size.height - AXIS);
  const rowHeight = Math.max(LABEL, height / rows.length);
  const tick = roundStep(Math.max(1, (DIGIT * (view.labelOf(lastBin).length + 2)) / pitch));

  const follow = ({ clientX }: PointerEvent): void => {
    const x = clientX - frame.current!.getBoundingClientRect().left;
    screen.readOff(Math.floor((x - SIDE) / pitch));
  };

  const step = (event: KeyboardEvent): void => {
    const by = STEPS[event.key];
    if (by) screen.moveLimit(by);
    else if (event.key === 'Home') screen.readOff(0);
    else if (event.key === 'End') screen.readOff(lastBin);
    else return;
    event.preventDefault();
  };

  const captionOf = ({ entrant, mean, cells }: TableRow): string => {
    if (limit !== undefined) return view.shareOf(entrant, limit);
    return mean === undefined ? cells.mean.value : text('on-average', { mean: cells.mean.value });
  };

  const bars = (row: TableRow): VNode => {
    const { entrant, name, colour, mean } = row;
    const counts = histogram.counts[entrant]!;
    const unit = (rowHeight - LABEL) / Math.max(1, ...counts);
    const tall = (count: number): number => Math.max(LOWEST_BAR, count * unit);
    return (
      <g key={entrant} transform={`translate(0 ${(entrant + 1) * rowHeight})`} style={tint(colour)}>
        {counts.map(
          (count, bin) =>
            count > 0 && (
              <rect
                key={bin}
                x={xOf(bin + histogram.shift - 0.42)}
                y={-tall(count)}
                width={pitch * 0.84}
                height={tall(count)}
                rx={Math.min(2, pitch / 4)}
                opacity={limit === undefined || isWithin(bin, limit, scale.better) ? 1 : 0.3}
              />
            ),
        )}
        <path class="base" d={`M0 0H${size.width}`} />
        {mean !== undefined && (
          <path
            class="mean"
            d={`M${xOf(mean / histogram.step)} 0V${LABEL - rowHeight}l-4-6h8l-4 6`}
          />
        )}
        <text class="name" x={SIDE} y={19 - rowHeight}>
          {name}
          <tspan dx="8">{captionOf(row)}</tspan>
        </text>
      </g>
    );
  };

  const edge = histogram.shift + (scale.better === 'less' ? 0.5 : -0.5);
  return (
    <div
      ref={frame}
      class="tournament-chart"
      style={{ '--rows': rows.length }}
      role="slider"
      tabIndex={0}
      aria-label={text('histogram.label')}
      aria-valuemin={0}
      aria-valuemax={lastBin}
      aria-valuenow={limit ?? 0}
      aria-valuetext={rows.map((row) => `${row.name}: ${captionOf(row)}`).join('; ')}
      onKeyDown={step}
      onBlur={() => screen.readOff(undefined)}
      onPointerMove={follow}
      onPointerDown={follow}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && screen.readOff(undefined)}
    >
      <svg aria-hidden="true">
        {range(Math.floor(lastBin / tick) + 1).map((index) => (
          <g key={index} class="tick" transform={`translate(${xOf(index * tick)})`}>
            <path d={`M0 0V${height + 4}`} />
            <text y={height + AXIS - 4}>{view.labelOf(index * tick)}</text>
          </g>
        ))}
        {limit !== undefined && <path class="limit" d={`M${xOf(limit + edge)} 0V${height}`} />}
        {rows.toSorted((a, b) => a.entrant - b.entrant).map(bars)}
      </svg>
    </div>
  );
}
