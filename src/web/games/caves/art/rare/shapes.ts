// What several of the rare pictures share.
import { type Context, fill, oval, type Picture, stroke, type Tint } from '../brush.ts';
import type { Look } from '../tiles.ts';

/** The frames in a cycle of whatever sways, flows or turns. */
export const CYCLE = 8;
export const INK = 'black';
export const IRON = 'stone blue 22';
export const DARK_IRON = 'black blue 26';

export const cycleFrame = (({ beat }) => (beat >> 1) % CYCLE) satisfies Look['frame'];

/** The same, with each cell at its own point of the cycle. */
export const ownCycleFrame: Look['frame'] = ({ beat }, _, cell) =>
  beat && ((beat >> 1) + cell * 3) % CYCLE;

export function wave(frame: number, lead = 0, frames = CYCLE): number {
  return Math.sin((2 * Math.PI * frame) / frames + lead);
}

export function box(x: number, y: number, width: number, height: number, radius = 0): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const corner = (right: number, below: number): string =>
    `a${radius} ${radius} 0 0 1 ${right * radius} ${below * radius}`;
  return `M${x + radius} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

/** Draws with the origin moved, scaled and turned, and then puts it back. */
export function placed(
  context: Context,
  { x = 0, y = 0, scale = 1, turn = 0 },
  draw: () => void,
): void {
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  context.rotate(turn);
  draw();
  context.restore();
}

/** Draws the right half of something, and its mirror image. */
export function mirrored(context: Context, draw: (side: number) => void): void {
  for (const side of [-1, 1]) {
    context.save();
    context.scale(side, 1);
    draw(side);
    context.restore();
  }
}

/** A line with a dark edge, which shows on any ground. */
export function line(context: Context, path: string, tint: Tint, width: number): void {
  stroke(context, path, INK, width + 2);
  stroke(context, path, tint, width);
}

export function eyes(context: Context, y: number, apart: number, size: number, gaze = -0.4): void {
  mirrored(context, () => {
    fill(context, oval(apart, y, size), 'white');
    fill(context, oval(apart, y + gaze * size, size / 2), INK);
  });
}

/** One picture with another over it. */
export function layered(under: Picture, over: Picture): Picture {
  return (context, frame) => {
    placed(context, {}, () => under(context, frame));
    over(context, frame);
  };
}

/** The amber resin that holds whatever is glued. */
export const glue: Picture = (context) => {
  const pool = 'M-15 15.5V8q3-4 5 0t5 1q1-7 4-7t4 6q2 3 5-1t7 1v7.5z';
  fill(context, pool, 'yellow orange 35', 'orange black 55');
  stroke(context, 'M-12 11h3M-2 8V6M7 12h4', 'white transparent 25', 1.4);
};
