import { type Point, range } from '../../../engine/grid.ts';
import { BALL_RADIUS, distance } from '../../../games/rex/tables.ts';
import type { Area } from '../../canvas.ts';
import type { ColourName } from '../../colours.ts';
import type { TableProjection } from './projection.ts';
import type { Line } from './scene.ts';

const BRAILLE = 0x2800;
/** The bit of each of a braille character's dots, two to a row. */
const BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
/** The distance between dots, in pixels. */
const DOT_SPACING = { solid: 0.4, dotted: 1.1 };

/** Points along a line, evenly spaced. */
export function stepsAlong(points: readonly Point[], spacing: number): Point[] {
  const steps: Point[] = [];
  let along = 0;
  points.slice(1).forEach((to, at) => {
    const from = points[at]!;
    const length = distance(from, to);
    for (; along < length; along += spacing) {
      const share = along / length;
      steps.push({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    }
    along -= length;
  });
  return steps;
}

function ringAround({ x, y }: Point): Point[] {
  return range(25).map((step) => ({
    x: x + BALL_RADIUS * Math.cos((step * Math.PI) / 12),
    y: y + BALL_RADIUS * Math.sin((step * Math.PI) / 12),
  }));
}

/** Draws lines in braille (four dots per pixel), only on characters that show bare cloth. */
export function drawLines(
  area: Area,
  lens: TableProjection,
  lines: readonly Line[],
  isBare: (column: number, row: number) => boolean,
): void {
  const cells = new Map<string, Point & { bits: number; colour: ColourName; isSolid?: boolean }>();
  for (const { points, colour, isSolid, hasRing } of lines) {
    const steps = stepsAlong(
      points,
      (isSolid ? DOT_SPACING.solid : DOT_SPACING.dotted) / lens.scale,
    );
    const ring =
      hasRing && area.hasBlockColour
        ? stepsAlong(ringAround(points.at(-1)!), 0.7 / lens.scale)
        : [];
    for (const step of [...steps, ...ring]) {
      const pixel = lens.project(step);
      const [x, y] = [Math.floor(pixel.x), Math.floor(pixel.y / 2)];
      const bit = BITS[2 * (Math.floor(2 * pixel.y) % 4) + (Math.floor(2 * pixel.x) % 2)]!;
      const old = cells.get(`${x} ${y}`);
      const bits = (old?.bits ?? 0) | bit;
      if (isBare(x, y))
        cells.set(`${x} ${y}`, { x, y, bits, colour, isSolid: isSolid ?? old?.isSolid });
    }
  }
  for (const { x, y, bits, colour, isSolid } of cells.values()) {
    const plain = isSolid ? '*' : '.';
    const sign = area.canvas.display.ascii ? plain : String.fromCodePoint(BRAILLE + bits);
    area.put(x, y, sign, { fg: colour, bg: 'felt' });
  }
}
