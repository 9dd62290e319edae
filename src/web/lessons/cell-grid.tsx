import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { cellAt, type Direction, type Grid, neighbour, range } from '../../engine/grid.ts';
import './cell-grid.css';

export const ARROW_KEYS: Readonly<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
};

interface CellGridProps {
  grid: Grid;
  label: string;
  /** A cell's name and what is on it, for a screen reader. */
  describe: (cell: number) => string;
  /** A tap, Enter or Space. */
  onPick: (cell: number) => void;
  /** A drag into another cell, or Shift with an arrow. It returns whether the thing has moved. */
  onDrag?: ((from: number, to: number) => boolean) | undefined;
}

/** Covers its parent, and lets a pointer, the keys and a screen reader work a board's cells. */
export function CellGrid({ grid, label, describe, onPick, onDrag }: CellGridProps): VNode {
  const root = useRef<HTMLDivElement>(null);
  const press = useRef<{ cell: number; isDrag: boolean }>(undefined);
  const [cursor, setCursor] = useState(0);

  const onPointerMove = ({ clientX, clientY, buttons }: PointerEvent): void => {
    const { left, top, width, height } = root.current!.getBoundingClientRect();
    const x = ((clientX - left) / width) * grid.width;
    const to = cellAt(grid, { x, y: ((clientY - top) / height) * grid.height });
    const held = press.current;
    if (!onDrag || !held || buttons === 0 || to === undefined || to === held.cell) return;
    held.isDrag = true;
    if (onDrag(held.cell, to)) held.cell = to;
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const way = ARROW_KEYS[event.key];
    if (!way && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!way) return onPick(cursor);
    const to = neighbour(grid, cursor, way);
    if (to === undefined || (event.shiftKey && onDrag && !onDrag(cursor, to))) return;
    root.current!.querySelectorAll<HTMLElement>('[role=gridcell]')[to]!.focus();
  };

  const cellOf = (cell: number): VNode => (
    <div
      key={cell}
      role="gridcell"
      aria-label={describe(cell)}
      tabIndex={cell === cursor ? 0 : -1}
      data-repeats
      onFocus={() => setCursor(cell)}
      onPointerDown={() => (press.current = { cell, isDrag: false })}
      // After a click the arrow keys should still step through the trace.
      onMouseDown={(event) => event.preventDefault()}
      onClick={({ detail }) => {
        if (detail === 0 || !press.current?.isDrag) onPick(cell);
      }}
    />
  );

  return (
    <div
      ref={root}
      class="cell-grid"
      role="grid"
      aria-label={label}
      data-drags={onDrag && ''}
      onPointerMove={onPointerMove}
      onKeyDown={onKeyDown}
    >
      {range(grid.height).map((y) => (
        <div key={y} role="row">
          {range(grid.width).map((x) => cellOf(y * grid.width + x))}
        </div>
      ))}
    </div>
  );
}
