import type { VNode } from 'preact';
import { type Grid, pointOf } from '../../../engine/grid.ts';
import type { Layout } from '../../../games/snake/drawn-field.ts';
import { mix } from '../../theme.ts';

interface SceneryProps {
  grid: Grid;
  layout: Layout;
  isBurrowOpen: boolean;
  /** Swaps rows and columns, and keeps the numbers upright. */
  isTransposed?: boolean;
}

/** A drawn field's hedges, gates and burrow. A cell is one unit, with its middle on whole numbers. */
export function Scenery({
  grid,
  layout: { walls, gates, burrow },
  isBurrowOpen,
  isTransposed,
}: SceneryProps): VNode {
  const at = (cell: number): string => {
    const { x, y } = pointOf(grid, cell);
    return isTransposed ? `${y} ${x}` : `${x} ${y}`;
  };
  const dots = (shape: string): string => walls.map((cell) => `M${at(cell)}${shape}`).join('');
  return (
    <g stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" font-weight="700">
      <path
        d={dots('m-.43-.43h.86v.86h-.86z')}
        fill={mix('hedge')}
        stroke={mix('hedge')}
        stroke-width=".22"
      />
      <path
        d={dots('m-.2-.16h0m.4 .1h0m-.26 .28h0')}
        stroke={mix('hedge', 'grass', 35)}
        stroke-width=".2"
      />
      {gates.map(({ cell, opensAt }) => (
        <g key={cell} transform={`translate(${at(cell)})`}>
          <rect
            x="-.46"
            y="-.46"
            width=".92"
            height=".92"
            rx=".12"
            fill={mix('wood-light')}
            stroke={mix('wood-dark')}
            stroke-width=".08"
          />
          <text y=".25" font-size=".7" fill={mix('black')}>
            {opensAt}
          </text>
        </g>
      ))}
      {burrow !== undefined && (
        <g transform={`translate(${at(burrow)})`}>
          <circle
            r=".42"
            fill={mix('black')}
            stroke={mix(isBurrowOpen ? 'yellow' : 'earth')}
            stroke-width=".16"
          />
          {!isBurrowOpen && (
            <path d="M-.3-.3l.6.6m0-.6l-.6.6" stroke={mix('wood-light')} stroke-width=".14" />
          )}
        </g>
      )}
    </g>
  );
}
