import type { Setup } from './setup.ts';

export const TICK_MS = 1000 / 60;

const CLASSIC_TICKS = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3];
const CLASSIC_FASTEST_LEVEL = 30;
/** From here on a modern piece crosses the well within a tick. */
const MODERN_FASTEST_LEVEL = 20;

export function ticksIn(ms: number): number {
  return Math.round(ms / TICK_MS);
}

/**
 * How many ticks a piece takes to fall one row; a fraction at the high modern levels. A `gravity` of 0
 * stops the fall. In the modern style, any other names a level whose speed holds for the whole game.
 */
export function ticksPerRow({ style, gravity }: Setup, level: number): number {
  if (gravity === 0) return Infinity;
  if (style === 'classic') {
    return CLASSIC_TICKS[level - 1] ?? (level < CLASSIC_FASTEST_LEVEL ? 2 : 1);
  }
  const steps = Math.min(gravity ?? level, MODERN_FASTEST_LEVEL) - 1;
  // This is 60 × (0.8 − 0.007 × steps) ** steps, but `**` rounds differently from engine to engine.
  let ticks = 60;
  for (let step = 0; step < steps; step++) ticks *= 0.8 - 0.007 * steps;
  return ticks;
}
