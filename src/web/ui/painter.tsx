import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Direction, type Grid, neighbour, range } from '../../engine/grid.ts';
import './painter.css';

interface PainterProps {
  grid: Grid;
  label: string;
  /** What a screen reader says of a cell. */
  describe: (cell: number) => string;
  /** Called for a cell that is pressed, and then with `isFirst` false for each that is dragged over. */
  paint: (cell: number, isFirst: boolean) => void;
  /** The picture under the cells. */
  children: ComponentChildren;
}

/** A grid of cells over a picture, to be painted by pointer or by keyboard. */
export function Painter({ grid, label, describe, paint, children }: PainterProps): VNode {
  const [focused, setFocused] = useState(0);
  const lastPainted = useRef<number>(undefined);
  const cells = useRef<HTMLDivElement>(null);

  const paintAt = ({ clientX, clientY }: PointerEvent, isFirst: boolean): void => {
    const under = document.elementFromPoint(clientX, clientY);
    const cell = [...cells.current!.children].findIndex((each) => each === under);
    if (cell < 0 || (!isFirst && [undefined, cell].includes(lastPainted.current))) return;
    lastPainted.current = cell;
    paint(cell, isFirst);
  };
  const moveFocus = (event: KeyboardEvent): void => {
    if (!event.key.startsWith('Arrow')) return;
    event.preventDefault();
    const next = neighbour(
      grid,
      focused,
      event.key.slice('Arrow'.length).toLowerCase() as Direction,
    );
    cells.current!.querySelectorAll('button')[next ?? focused]!.focus();
  };

  return (
    <div class="painter" style={{ '--width': grid.width, '--height': grid.height }}>
      {children}
      <div
        ref={cells}
        role="group"
        aria-label={label}
        onKeyDown={moveFocus}
        onPointerDown={(event) => paintAt(event, true)}
        onPointerMove={(event) => event.buttons > 0 && paintAt(event, false)}
        onPointerUp={() => (lastPainted.current = undefined)}
      >
        {range(grid.width * grid.height).map((cell) => (
          <button
            key={cell}
            aria-label={describe(cell)}
            tabIndex={cell === focused ? 0 : -1}
            onFocus={() => setFocused(cell)}
            // A click that no pointer made comes from a key or a screen reader.
            onClick={({ detail }) => detail === 0 && paint(cell, true)}
          />
        ))}
      </div>
    </div>
  );
}
