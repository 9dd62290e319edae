import type { Area } from './camera.ts';

/** Past this many parts, it is quicker to paint the whole view. */
const MOST_PARTS = 40;

/** Whether an area has any pixel of the square with this corner and side. */
export function overlaps(area: Area, x: number, y: number, side: number): boolean {
  return (
    area.x < x + side && x < area.x + area.width && area.y < y + side && y < area.y + area.height
  );
}

export function touches(parts: readonly Area[], x: number, y: number, side: number): boolean {
  // It is asked for every spot in every frame, so it makes no closure.
  for (const part of parts) if (overlaps(part, x, y, side)) return true;
  return false;
}

/** Most of a cave lies still, so while the view does too, only parts of it are painted again. */
export class Damage {
  #outlook = '';
  #steps = 0;
  #restless: readonly Area[] = [];

  /**
   * What is restless now or was so in the last picture. Nothing, if all must be painted: when the
   * `outlook` has changed, or a step has gone by unseen.
   */
  parts(outlook: string, steps: number, restless: readonly Area[]): Area[] | undefined {
    const follows = outlook === this.#outlook && [0, 1].includes(steps - this.#steps);
    const parts = [...restless, ...this.#restless];
    [this.#outlook, this.#steps, this.#restless] = [outlook, steps, restless];
    return follows && parts.length <= MOST_PARTS ? parts : undefined;
  }
}
