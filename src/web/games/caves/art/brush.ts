import { colour, themeVersion } from '../../../theme.ts';

export type Context = CanvasRenderingContext2D;

/** Pictures are drawn on a square of this many units, about its middle. */
const UNITS = 32;

/** A token, or one with a percentage of another mixed in: `stone black 30`. */
export type Tint = string;

/** Draws one frame of something in its cell. */
export type Picture = (context: Context, frame: number) => void;

const PATHS_KEPT = 1000;
const paths = new Map<string, Path2D>();

/** The miner is drawn anew in every frame, from outlines that stay the same. */
export function parsed(path: string): Path2D {
  if (paths.size > PATHS_KEPT) paths.clear();
  return paths.get(path) ?? paths.set(path, new Path2D(path)).get(path)!;
}

export function stroke(context: Context, path: string, recipe: Tint, width: number): void {
  context.lineWidth = width;
  context.strokeStyle = colour(recipe);
  context.stroke(parsed(path));
}

export function fill(context: Context, path: string, recipe: Tint, outline?: Tint): void {
  if (outline) stroke(context, path, outline, 1.8);
  context.fillStyle = colour(recipe);
  context.fill(parsed(path));
}

export function oval(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0`;
}

/** A four-pointed sparkle. */
export function star(x: number, y: number, reach: number): string {
  const bend = `Q${x} ${y}`;
  return `M${x} ${y - reach}${bend} ${x + reach} ${y}${bend} ${x} ${y + reach}${bend} ${x - reach} ${y}${bend} ${x} ${y - reach}`;
}

/** A round light that fades away from its middle. */
export function glow(context: Context, x: number, y: number, reach: number, recipe: Tint): void {
  const light = context.createRadialGradient(x, y, 0, x, y, reach);
  light.addColorStop(0, colour(recipe));
  light.addColorStop(1, colour(`${recipe.split(' ')[0]} transparent 99.9`));
  context.fillStyle = light;
  context.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
}

/** Scatters whole numbers between 0 and 1, the same way every time. */
export function scatter(number: number): number {
  const mixed = Math.imul(number ^ (number >>> 7) ^ 0x2c1b, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

/** Draws in a picture's units, in the square of `size` pixels whose corner is given. */
export function inCell(
  context: Context,
  x: number,
  y: number,
  size: number,
  draw: () => void,
): void {
  context.save();
  context.lineCap = context.lineJoin = 'round';
  context.transform(size / UNITS, 0, 0, size / UNITS, x + size / 2, y + size / 2);
  draw();
  context.restore();
}

const SIZES_KEPT = 12;
const sheets = new Map<number, Map<Picture, ImageBitmap[]>>();
let edition = 0;

/** A frame of a picture, painted once for each size in pixels. */
export function sprite(picture: Picture, frame: number, size: number): ImageBitmap {
  if (edition !== themeVersion()) sheets.clear();
  edition = themeVersion();
  let sheet = sheets.get(size);
  if (!sheet) {
    if (sheets.size === SIZES_KEPT) sheets.delete(sheets.keys().next().value!);
    sheets.set(size, (sheet = new Map()));
  }
  let frames = sheet.get(picture);
  if (!frames) sheet.set(picture, (frames = []));
  return (frames[frame] ??= painted(size, (context) =>
    inCell(context, 0, 0, size, () => picture(context, frame)),
  ));
}

let easel: OffscreenCanvas | undefined;

/** A square bitmap, which is drawn much faster than a canvas that might have changed. */
export function painted(side: number, paint: (context: Context) => void): ImageBitmap {
  easel ??= new OffscreenCanvas(side, side);
  easel.width = easel.height = side;
  paint(easel.getContext('2d') as unknown as Context);
  return easel.transferToImageBitmap();
}
