import type { Area } from '../canvas.ts';
import type { Line } from '../wrap-spans.ts';

/** Clears the last rows of an area, and centres lines in them. */
export function drawFoot(area: Area, lines: readonly Line[]): void {
  const foot = area.part(0, area.height - lines.length, area.width, lines.length).fill();
  lines.forEach((line, y) => foot.centreSpans(y, line));
}
