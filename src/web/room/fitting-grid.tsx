import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { range } from '../../engine/grid.ts';
import { useSize } from '../ui/hooks.ts';

interface FittingGridProps {
  class: string;
  label: string;
  count: number;
  /** The width of a cell divided by its height. */
  aspect: number;
  /** The bounds on a cell's height, in pixels. Below the least, the grid scrolls. */
  least: number;
  most: number;
  children: ComponentChildren;
}

/** A list whose cells are as large as they can be with all in sight. It sets `--cell` to their height. */
export function FittingGrid({
  label,
  count,
  aspect,
  least,
  most,
  children,
  ...rest
}: FittingGridProps): VNode {
  const ref = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(ref);
  const heightWith = (columns: number): number =>
    Math.min(most, width / columns / aspect, height / Math.ceil(count / columns));
  const best = range(count).reduce(
    (kept, index) => (heightWith(index + 1) >= heightWith(kept) ? index + 1 : kept),
    1,
  );
  const fits = heightWith(best) >= least;
  const columns = fits ? best : Math.max(1, Math.floor(width / (least * aspect)));
  const cell = Math.floor(
    fits ? heightWith(best) : Math.max(least, Math.min(most, width / columns / aspect)),
  );
  return (
    <div
      ref={ref}
      class={`room-grid ${rest.class}`}
      role="group"
      aria-label={label}
      tabIndex={fits ? undefined : 0}
    >
      <ul
        style={{
          '--columns': columns,
          '--rows': Math.ceil(count / columns),
          '--cell': `${cell}px`,
          '--aspect': aspect,
        }}
      >
        {children}
      </ul>
    </div>
  );
}
