import type { Area } from './camera.ts';

/** With more dirty rectangles than this, it is faster to repaint the whole view. */
const MAX_PARTS = 40;

/** Whether an area overlaps the square with this top left corner and side. */
export function overlaps(area: Area, x: number, y: number, side: number): boolean {
  return (
    area.x < x + side && x < area.x + area.width && area.y < y + side && y < area.y + area.height
  );
}

export function touches(parts: readonly Area[], x: number, y: number, side: number): boolean {
  // This runs for every spot in every frame, so it avoids allocating a closure.
  for (const part of parts) if (overlaps(part, x, y, side)) return true;
  return false;
}

/** Tracks dirty rectangles, so that only those are repainted while the camera is still. */
export class Damage {
  #viewKey = '';
  #steps = 0;
  #animating: readonly Area[] = [];

  /**
   * The areas that are animating now or were in the last frame. Returns undefined if everything
   * needs a repaint: when `viewKey` has changed, or a step was never drawn.
   */
  parts(viewKey: string, steps: number, animating: readonly Area[]): Area[] | undefined {
    const isContinuous = viewKey === this.#viewKey && [0, 1].includes(steps - this.#steps);
    const parts = [...animating, ...this.#animating];
    [this.#viewKey, this.#steps, this.#animating] = [viewKey, steps, animating];
    return isContinuous && parts.length <= MAX_PARTS ? parts : undefined;
  }
}
