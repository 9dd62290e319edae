import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Grid } from '../../engine/grid.ts';
import { NOWHERE, type Surface } from './pointer.ts';

/** Maps pointer positions on an element to board coordinates, from (0, 0) to the grid's size. */
export function useBoardArea(
  surface: Surface,
  ref: RefObject<Element | null>,
  { width, height }: Grid,
): void {
  useLayoutEffect(() => {
    surface.locate = (clientX, clientY) => {
      const area = ref.current?.getBoundingClientRect();
      if (!area) return NOWHERE;
      const x = ((clientX - area.left) / area.width) * width;
      return { x, y: ((clientY - area.top) / area.height) * height };
    };
  }, [surface, width, height]);
}
