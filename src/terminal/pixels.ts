import type { Area } from './canvas.ts';
import type { ColourName } from './colours.ts';

const HALVES = [' ', '▀', '▄', '█'];

/**
 * Fills an area with nearly square pixels, two to a character. Without colour, a pixel is either
 * the `ground` or not.
 */
export function drawPixels(
  area: Area,
  ground: ColourName,
  colourAt: (x: number, y: number) => ColourName | undefined,
): void {
  for (let row = 0; row < area.height; row++) {
    for (let x = 0; x < area.width; x++) {
      const [upper, lower] = [colourAt(x, 2 * row) ?? ground, colourAt(x, 2 * row + 1) ?? ground];
      if (area.isRich) {
        area.put(x, row, upper === lower ? ' ' : '▀', { fg: upper, bg: lower });
      } else {
        const shape = HALVES[Number(upper !== ground) + 2 * Number(lower !== ground)]!;
        area.put(x, row, shape, { fg: upper === ground ? lower : upper, bg: ground });
      }
    }
  }
}
