import type { Grid, Point } from '../../../engine/grid.ts';
import type { Area } from '../../canvas.ts';
import { type Colour, mix } from '../../colours.ts';

/** A disc's edge fades over this many pixels. */
const SOFTNESS = 0.6;

/** A pixel buffer with two pixels per character. Unpainted ones show the terminal's background. */
export class Picture {
  readonly #area: Area;
  readonly #pixels: (Colour | undefined)[] = [];

  constructor(area: Area) {
    this.#area = area;
  }

  at(x: number, y: number): Colour | undefined {
    return this.#pixels[y * this.#area.width + x];
  }

  dab(x: number, y: number, paint: Colour, share = 1): void {
    const { width, height } = this.#area;
    if (x < 0 || y < 0 || x >= width || y >= 2 * height) return;
    const under = this.at(x, y);
    if (under || share >= 0.5)
      this.#pixels[y * width + x] = under ? mix(under, paint, share) : paint;
  }

  box({ x, y, width, height }: Point & Grid, paint: Colour): void {
    for (let down = 0; down < height; down++) {
      for (let across = 0; across < width; across++) this.dab(x + across, y + down, paint);
    }
  }

  /** A line with round ends. */
  stroke(from: Point, to: Point, radius: number, paint: Colour, opacity = 1): void {
    const [runX, runY] = [to.x - from.x, to.y - from.y];
    const square = runX * runX + runY * runY || 1;
    const reach = radius + SOFTNESS;
    for (
      let y = Math.floor(Math.min(from.y, to.y) - reach);
      y < Math.max(from.y, to.y) + reach;
      y++
    ) {
      for (
        let x = Math.floor(Math.min(from.x, to.x) - reach);
        x < Math.max(from.x, to.x) + reach;
        x++
      ) {
        const [offX, offY] = [x + 0.5 - from.x, y + 0.5 - from.y];
        const along = Math.max(0, Math.min(1, (offX * runX + offY * runY) / square));
        const inside = radius - Math.hypot(offX - along * runX, offY - along * runY);
        const share = Math.min(1, 0.5 + inside / SOFTNESS);
        if (share > 0) this.dab(x, y, paint, share * opacity);
      }
    }
  }

  disc(centre: Point, radius: number, paint: Colour, opacity = 1): void {
    this.stroke(centre, centre, radius, paint, opacity);
  }

  show(): void {
    const area = this.#area;
    for (let row = 0; row < area.height; row++) {
      for (let x = 0; x < area.width; x++) {
        const [upper, lower] = [this.at(x, 2 * row), this.at(x, 2 * row + 1)];
        if (upper) area.put(x, row, upper === lower ? ' ' : '▀', { fg: upper, bg: lower });
        else if (lower) area.put(x, row, '▄', { fg: lower });
      }
    }
  }
}
