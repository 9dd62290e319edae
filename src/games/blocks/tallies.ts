import type { Figure } from '../../engine/definition.ts';
import { TICK_MS } from './gravity.ts';
import type { Setup } from './setup.ts';
import type { Well } from './well.ts';

/** How many of something a well has averaged in each so many seconds. */
function rateOf(count: number, { ticks }: Well, seconds: number): number {
  return (count * seconds * 1000) / Math.max(1000, ticks * TICK_MS);
}

/** In pieces a second. */
export function speedOf(well: Well): Figure {
  return { name: 'speed', value: rateOf(well.pieces, well, 1), places: 2 };
}

/** The figures that a player wants beside the well, the chief one first. */
export function talliesOf({ style, wells, goal }: Setup, well: Well): Figure[] {
  const counts = (values: Record<string, number>): Figure[] =>
    Object.entries(values).map(([name, value]) => ({ name, value }));
  const { level, lines, score, pieces, sent } = well;
  if (style === 'classic') return counts({ level, lines, score });
  if (style === 'research') return counts({ lines, pieces });
  if (wells > 1)
    return [{ name: 'attack', value: rateOf(sent, well, 60), places: 1 }, speedOf(well)];
  if (goal > 0) return counts({ left: Math.max(0, goal - lines), pieces });
  return [...counts({ pieces }), speedOf(well)];
}
