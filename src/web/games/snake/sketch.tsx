import type { VNode } from 'preact';
import { type Grid, pointOf } from '../../../engine/grid.ts';
import { follow } from '../../../games/snake/codec.ts';
import type { SnakeSketch } from '../../../games/snake/room.ts';
import { mix } from '../../theme.ts';
import { Scenery } from './scenery.tsx';
import { SKINS } from './skins.ts';

const WALL = 0.7;

/** A line through the cells, which breaks off where it wraps round a wall. */
function lineOf(grid: Grid, cells: readonly number[]): string {
  const points = cells.map((cell) => pointOf(grid, cell));
  return points
    .map(({ x, y }, index) => {
      const last = points[index - 1];
      const isJoined = last && Math.abs(last.x - x) + Math.abs(last.y - y) === 1;
      return isJoined ? `L${x} ${y}` : `M${x} ${y}h0`;
    })
    .join('');
}

/** Draws a mark from the middle of each cell. */
function marksOf(grid: Grid, cells: readonly number[], mark = 'h0'): string {
  return cells
    .map((cell) => pointOf(grid, cell))
    .map(({ x, y }) => `M${x} ${y}${mark}`)
    .join('');
}

export function Sketch({ sketch }: { sketch: SnakeSketch }): VNode {
  const { width, height, snakes, raspberries } = sketch;
  const bodies = snakes.map(({ seat, track }) => ({
    seat,
    line: lineOf(sketch, follow(sketch, track)),
  }));
  const headsOf = (hasCrashed: boolean): number[] =>
    snakes.filter((snake) => snake.hasCrashed === hasCrashed).map(({ track: [head] }) => head);
  const isTable = snakes.some(({ seat }) => seat > 0);
  const corner = -0.5 - WALL;
  const cross = 'm-.7-.7l1.4 1.4m0-1.4l-1.4 1.4';
  return (
    <svg
      viewBox={`${corner} ${corner} ${width + 2 * WALL} ${height + 2 * WALL}`}
      width="100%"
      height="100%"
      aria-hidden="true"
      fill="none"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <path
        d={`M${corner + WALL / 2} ${corner + WALL / 2}h${width + WALL}v${height + WALL}h${-width - WALL}z`}
        fill={mix('grass')}
        stroke={mix('hedge')}
        stroke-width={WALL}
      />
      {sketch.layout && (
        <Scenery grid={sketch} layout={sketch.layout} isBurrowOpen={raspberries.length === 0} />
      )}
      <path d={marksOf(sketch, raspberries)} stroke={mix('raspberry')} stroke-width="1.2" />
      <path
        d={bodies.map(({ line }) => line).join('')}
        stroke={mix('black')}
        stroke-width="1"
        stroke-opacity=".6"
      />
      {bodies.map(({ seat, line }) => (
        <path key={seat} d={line} stroke={mix(SKINS[seat]!.token)} stroke-width=".78" />
      ))}
      <path
        d={marksOf(sketch, headsOf(false))}
        stroke={mix('white')}
        stroke-width={isTable ? 1.4 : 0.8}
      />
      {isTable ? (
        <g
          fill={mix('black')}
          font-size="1.15"
          font-weight="700"
          text-anchor="middle"
          dominant-baseline="central"
        >
          {snakes.map(
            ({ seat, hasCrashed, track: [head] }) =>
              !hasCrashed && (
                <text key={seat} {...pointOf(sketch, head)}>
                  {seat + 1}
                </text>
              ),
          )}
        </g>
      ) : (
        <path d={marksOf(sketch, headsOf(false))} stroke={mix('black')} stroke-width=".4" />
      )}
      <path d={marksOf(sketch, headsOf(true), cross)} stroke={mix('ink')} stroke-width=".5" />
    </svg>
  );
}
