import type { ComponentChildren, VNode } from 'preact';
import type { Point } from '../../../engine/grid.ts';
import type { Table } from '../../../games/rex/tables.ts';
import { RAIL } from './layout.ts';

interface LayerProps {
  table: Table;
  isTurned?: boolean;
  children: ComponentChildren;
}

/** A picture in the table's own coordinates. */
export function Layer({ table: { width, height }, isTurned, children }: LayerProps): VNode {
  const [across, down] = isTurned ? [height, width] : [width, height];
  return (
    <svg
      class="rex-layer"
      viewBox={`${-RAIL} ${-RAIL} ${across + 2 * RAIL} ${down + 2 * RAIL}`}
      style={{ '--upright': isTurned ? '-90deg' : '0deg' }}
      aria-hidden="true"
    >
      <g transform={isTurned ? `translate(${height}) rotate(90)` : undefined}>{children}</g>
    </svg>
  );
}

/** Draws its children at a point, and keeps them upright when the table is shown sideways. */
export function Upright({ at, children }: { at: Point; children: ComponentChildren }): VNode {
  return (
    <g transform={`translate(${at.x} ${at.y})`}>
      <g class="rex-upright">{children}</g>
    </g>
  );
}
