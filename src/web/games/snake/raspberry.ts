import type { Point } from '../../../engine/grid.ts';
import { colour } from '../../theme.ts';
import { disc } from '../../ui/canvas.ts';
import { DRUPELETS, LEAVES } from './miniature.tsx';

const leaves = new Path2D(LEAVES);

/** On a transposed field the berry is transposed back, so that its leaves stay on top. */
export function drawRaspberry(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  size: number,
  transposed: boolean,
): void {
  const scale = size / 9;
  context.save();
  if (transposed) context.transform(0, scale, scale, 0, x, y);
  else context.transform(scale, 0, 0, scale, x, y);
  for (const [across, down] of DRUPELETS) {
    disc(context, across, down, 1.55, colour('raspberry black 35'));
    disc(context, across, down - 0.1, 1.25, colour('raspberry'));
    disc(context, across - 0.4, down - 0.5, 0.36, colour('pink white 45'));
  }
  context.fillStyle = colour('green black 22');
  context.fill(leaves);
  context.restore();
}
