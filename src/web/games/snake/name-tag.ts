import type { Point } from '../../../engine/grid.ts';
import { colour } from '../../theme.ts';

/** In CSS pixels: the least size of a name, on a field whose cells are small. */
const LEAST_FONT = 11;
const MOST_LETTERS = 14;

export interface NameTag {
  readonly name: string;
  readonly seat: number;
  /** The middle of the snake's head, in the canvas's pixels. */
  readonly at: Point;
  readonly isOwn: boolean;
  /** Whether the body lies above the head on the screen. */
  readonly headsDown: boolean;
}

/** Writes a name over a head, or under it where that covers less. `cell` is in the canvas's pixels. */
export function drawNameTag(
  context: CanvasRenderingContext2D,
  { name, seat, at, isOwn, headsDown }: NameTag,
  cell: number,
): void {
  const size = Math.max(LEAST_FONT * devicePixelRatio, cell * 0.5) * (isOwn ? 1.35 : 1);
  context.save();
  context.resetTransform();
  context.font = `700 ${size}px system-ui, sans-serif`;
  const letters = Math.min(context.measureText(name).width, size * 0.55 * MOST_LETTERS);
  const [width, height] = [letters + size, size * 1.45];
  const left = Math.max(0, Math.min(context.canvas.width - width, at.x - width / 2));
  const above = at.y - cell * 0.65 - height;
  const below = at.y + cell * 0.65;
  const top = above < 0 || (headsDown && below + height < context.canvas.height) ? below : above;
  context.beginPath();
  context.roundRect(left, top, width, height, height / 2);
  context.fillStyle = colour(isOwn ? 'ink' : `seat-${seat}`);
  context.fill();
  context.fillStyle = colour('on-accent');
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillText(name, left + width / 2, top + height * 0.54, letters);
  context.restore();
}
