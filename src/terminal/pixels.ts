import type { Area } from './canvas.ts';
import type { Colour, ColourName } from './colours.ts';

const HALVES = [' ', '▀', '▄', '█'];

/**
 * Fills an area with nearly square pixels, two per character. Without colour, a pixel is either off
 * (the `background` colour) or on.
 */
export function drawPixels(
  area: Area,
  background: ColourName,
  colourAt: (x: number, y: number) => Colour | undefined,
): void {
  for (let row = 0; row < area.height; row++) {
    for (let x = 0; x < area.width; x++) {
      const [upper, lower] = [
        colourAt(x, 2 * row) ?? background,
        colourAt(x, 2 * row + 1) ?? background,
      ];
      if (area.hasBlockColour) {
        area.put(x, row, upper === lower ? ' ' : '▀', { fg: upper, bg: lower });
      } else {
        const shape = HALVES[Number(upper !== background) + 2 * Number(lower !== background)]!;
        area.put(x, row, shape, { fg: upper === background ? lower : upper, bg: background });
      }
    }
  }
}
