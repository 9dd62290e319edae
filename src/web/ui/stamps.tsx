// A projector shows a hundred sketches at once, so all the cells that look alike share one path.
import type { ComponentChildren, VNode } from 'preact';

/** The side of a cell, in SVG units. */
export const CELL = 10;

/** A relative path from the middle of a cell, drawn in each cell that has one of the signs. */
export type Stamp = readonly [signs: string, shape: string, fill: string];

export function disc(radius: number, x = 0, y = 0): string {
  const half = `a${radius} ${radius} 0 10`;
  return `m${x - radius} ${y}${half}${2 * radius} 0${half}${-2 * radius} 0m${radius - x} ${-y}`;
}

export function box(width: number, height: number, radius = 0, x = 0, y = 0): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const corner = (right: number, below: number): string =>
    radius ? `a${radius} ${radius} 0 01${right * radius} ${below * radius}` : '';
  const [left, top] = [x - across / 2, y - height / 2];
  return `m${left} ${top}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}zm${-left} ${-top}`;
}

interface StampsProps {
  /** A sign for each cell, row by row. */
  cells: string;
  width: number;
  stamps: readonly Stamp[];
}

export function Stamps({ cells, width, stamps }: StampsProps): VNode {
  const middleOf = (cell: number): string =>
    `M${((cell % width) + 0.5) * CELL} ${(Math.floor(cell / width) + 0.5) * CELL}`;
  return (
    <>
      {stamps.map(([signs, shape, fill], index) => {
        let path = '';
        for (let cell = 0; cell < cells.length; cell++) {
          if (signs.includes(cells[cell]!)) path += middleOf(cell) + shape;
        }
        return path && <path key={index} d={path} fill={fill} />;
      })}
    </>
  );
}

interface SheetProps {
  width: number;
  height: number;
  margin?: number;
  /** The colour of the margin, and of all that is not drawn on. */
  fill?: string;
  children: ComponentChildren;
}

/** The picture round a sketch. It fills its box, and keeps its shape. */
export function Sheet({ width, height, margin = 0, fill, children }: SheetProps): VNode {
  const all = { x: -margin, y: -margin, width: width + 2 * margin, height: height + 2 * margin };
  return (
    <svg
      viewBox={Object.values(all).join(' ')}
      width="100%"
      height="100%"
      style="display: block"
      font-weight="700"
      text-anchor="middle"
      aria-hidden="true"
    >
      {fill && <rect {...all} rx={Math.max(width, height) / 30} fill={fill} />}
      {children}
    </svg>
  );
}
