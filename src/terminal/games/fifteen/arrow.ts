import { type Direction, STEP } from '../../../engine/grid.ts';
import type { Area } from '../../canvas.ts';
import { drawPixels } from '../../pixels.ts';

const SMALL = { up: '▲', right: '▶', down: '▼', left: '◀' };

/** Shows in the gap which way the hinted tile slides. */
export function drawArrow(gap: Area, direction: Direction): void {
  if (!gap.hasBlockColour || gap.height < 5) {
    gap.centre((gap.height - 1) >> 1, SMALL[direction], { fg: 'yellow', bg: 'bark', bold: true });
    return;
  }
  const step = STEP[direction];
  drawPixels(gap.centred(5, 3), 'bark', (column, row) => {
    const [x, y] = [column - 2, row - 3];
    const [along, across] = [x * step.x + y * step.y, Math.abs(x * step.y + y * step.x)];
    return along >= -1 && along + across <= 1 ? 'yellow' : undefined;
  });
}
