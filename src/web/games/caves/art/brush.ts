import { colour, themeVersion } from '../../../theme.ts';

export type Context = CanvasRenderingContext2D;

/** Sprites are drawn in a square of this many units, with the origin at its centre. */
const UNITS = 32;

/** A colour token, optionally with a percentage of another mixed in: `stone black 30`. */
export type Tint = string;

/** Draws one animation frame of a sprite in its cell. */
export type Picture = (context: Context, frame: number) => void;

/** The colours of the tokens that a cave may have its own for. */
export type Tints = Readonly<Record<string, string>>;

const USUAL_TINTS: Tints = { hollow: 'black', amoeba: 'green', slime: 'teal' };
let tints = USUAL_TINTS;
let tintsKey = '';

/** Runs `draw` with a cave's own colours, if it has any. */
export function withTints(own: Tints | undefined, draw: () => void): void {
  [tints, tintsKey] = [own ?? USUAL_TINTS, Object.values(own ?? {}).join()];
  draw();
  [tints, tintsKey] = [USUAL_TINTS, ''];
}

export function shade(recipe: Tint): string {
  return colour(recipe.replace(/[a-z-]+/g, (token) => tints[token] ?? token));
}

const MAX_CACHED_PATHS = 1000;
const paths = new Map<string, Path2D>();

/** Parses a path, with a cache: the miner is redrawn every frame from the same paths. */
export function parsed(path: string): Path2D {
  if (paths.size > MAX_CACHED_PATHS) paths.clear();
  return paths.get(path) ?? paths.set(path, new Path2D(path)).get(path)!;
}

export function stroke(context: Context, path: string, recipe: Tint, width: number): void {
  context.lineWidth = width;
  context.strokeStyle = shade(recipe);
  context.stroke(parsed(path));
}

export function fill(context: Context, path: string, recipe: Tint, outline?: Tint): void {
  if (outline) stroke(context, path, outline, 1.8);
  context.fillStyle = shade(recipe);
  context.fill(parsed(path));
}

export function oval(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0`;
}

/** A four-pointed sparkle. */
export function star(x: number, y: number, radius: number): string {
  const bend = `Q${x} ${y}`;
  return `M${x} ${y - radius}${bend} ${x + radius} ${y}${bend} ${x} ${y + radius}${bend} ${x - radius} ${y}${bend} ${x} ${y - radius}`;
}

/** Draws a radial glow that fades out from its centre. */
export function glow(context: Context, x: number, y: number, radius: number, recipe: Tint): void {
  const light = context.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, shade(recipe));
  light.addColorStop(1, shade(`${recipe.split(' ')[0]} transparent 99.9`));
  context.fillStyle = light;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

/** Hashes an integer to a repeatable pseudo-random number between 0 and 1. */
export function scatter(number: number): number {
  const mixed = Math.imul(number ^ (number >>> 7) ^ 0x2c1b, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

/** Runs `draw` in sprite units, within the square of `size` pixels whose top left is (x, y). */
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

const MAX_CACHED_SIZES = 12;
const sheets = new Map<string | number, Map<Picture, ImageBitmap[]>>();
let cachedThemeVersion = 0;

/** The bitmap for one frame of a picture, cached for each size in pixels and each cave's colours. */
export function sprite(picture: Picture, frame: number, size: number): ImageBitmap {
  if (cachedThemeVersion !== themeVersion()) sheets.clear();
  cachedThemeVersion = themeVersion();
  const key = tintsKey ? tintsKey + size : size;
  let sheet = sheets.get(key);
  if (!sheet) {
    if (sheets.size === MAX_CACHED_SIZES) sheets.delete(sheets.keys().next().value!);
    sheets.set(key, (sheet = new Map()));
  }
  let frames = sheet.get(picture);
  if (!frames) sheet.set(picture, (frames = []));
  return (frames[frame] ??= painted(size, (context) =>
    inCell(context, 0, 0, size, () => picture(context, frame)),
  ));
}

let scratchCanvas: OffscreenCanvas | undefined;

/** Paints a square bitmap, which is much faster to draw than a mutable canvas. */
export function painted(side: number, paint: (context: Context) => void): ImageBitmap {
  scratchCanvas ??= new OffscreenCanvas(side, side);
  scratchCanvas.width = scratchCanvas.height = side;
  paint(scratchCanvas.getContext('2d') as unknown as Context);
  return scratchCanvas.transferToImageBitmap();
}
