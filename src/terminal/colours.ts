/**
 * Each colour as RGB, as an index in the 256-colour palette, and as one in the 16-colour palette.
 * Those up to `grey` are readable on both white and black terminals; the others are for use on or
 * as a background.
 */
const COLOURS = {
  red: [0xdd4a42, 167, 1],
  orange: [0xd9702f, 166, 1],
  ochre: [0xb5861a, 136, 3],
  green: [0x4f9e3a, 70, 2],
  teal: [0x22989c, 30, 6],
  blue: [0x3d84dc, 32, 12],
  purple: [0x9569d2, 98, 5],
  raspberry: [0xdb3d73, 161, 5],
  grey: [0x85868c, 244, 8],

  black: [0x1c140d, 233, 0],
  white: [0xfff5de, 230, 15],
  yellow: [0xf2c23e, 220, 11],
  cyan: [0x55c6e3, 80, 14],
  pink: [0xee86ad, 211, 13],
  lime: [0x9ccb4a, 149, 10],
  stone: [0xb4afa7, 249, 7],
  steel: [0x5c6b7c, 60, 8],
  brick: [0xb25a40, 131, 1],
  wood: [0xd9ab70, 180, 3],
  earth: [0x7a4f2f, 94, 3],
  bark: [0x452a15, 52, 0],
  felt: [0x236b48, 22, 2],
  grass: [0x223020, 234, 0],
  sea: [0x17405e, 24, 4],
  plum: [0x5e3c96, 54, 5],
  night: [0x15161f, 234, 0],
  slate: [0x2e3140, 237, 0],
} as const;

export type ColourName = keyof typeof COLOURS;

/** A named colour, or an RGB value with a named fallback for terminals without true colour. */
export type Colour =
  | ColourName
  | { readonly rgb: number; readonly colour: ColourName; readonly of256?: number };

export interface Style {
  readonly fg?: Colour | undefined;
  readonly bg?: Colour | undefined;
  readonly bold?: boolean | undefined;
  readonly inverse?: boolean | undefined;
  readonly underline?: boolean | undefined;
}

/** Bits per colour, as Node reports them; 1 is no colour at all. */
export type Depth = 1 | 4 | 8 | 24;

export const GREY: Style = { fg: 'grey' };
export const SEAT_COLOURS: readonly ColourName[] = [
  'green',
  'blue',
  'orange',
  'raspberry',
  'purple',
  'teal',
  'ochre',
  'grey',
];

function nameOfColour(paint: Colour): ColourName {
  return typeof paint === 'string' ? paint : paint.colour;
}

function channels(paint: Colour): number[] {
  const rgb = typeof paint === 'string' ? COLOURS[paint][0] : paint.rgb;
  return [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
}

/** Blends `share` of `over` into `under`. The fallback `colour` defaults to the dominant one. */
export function mix(
  under: Colour,
  over: Colour,
  share: number,
  colour = nameOfColour(share < 0.5 ? under : over),
): Colour {
  if (share <= 0 || share >= 1) return share <= 0 ? under : over;
  const to = channels(over);
  const mixed = channels(under).map((from, at) => Math.round(from + (to[at]! - from) * share));
  return { rgb: mixed.reduce((rgb, channel) => (rgb << 8) | channel), colour };
}

/** The same colour, for which a terminal of 256 colours takes its nearest and not the fallback. */
export function approximated(paint: Colour): Colour {
  if (typeof paint === 'string') return paint;
  const wanted = channels(paint);
  const level = (step: number): number => step && 55 + 40 * step;
  const distances = Array.from({ length: 240 }, (_, index) => {
    const cube = [36, 6, 1].map((place) => level(Math.floor(index / place) % 6));
    const offered = index < 216 ? cube : cube.fill(8 + 10 * (index - 216));
    return Math.hypot(...offered.map((channel, at) => channel - wanted[at]!));
  });
  return { ...paint, of256: 16 + distances.indexOf(Math.min(...distances)) };
}

/** A style as it looks behind a dialog. */
export function dimmed({ fg, bg, underline }: Style): Style {
  const dim = (paint: Colour): Colour => mix(paint, 'slate', 0.55, nameOfColour(paint));
  return { fg: fg ? dim(fg) : bg ? dim(readableOn(bg)) : 'grey', bg: bg && dim(bg), underline };
}

function code(paint: Colour, base: 30 | 40, depth: Depth): string {
  const [, of256, of16] = COLOURS[nameOfColour(paint)];
  if (depth === 24) return `${base + 8};2;${channels(paint).join(';')}`;
  if (depth === 8) return `${base + 8};5;${(typeof paint === 'object' && paint.of256) || of256}`;
  return String(of16 < 8 ? base + of16 : base + 52 + of16);
}

function readableOn(bg: Colour): ColourName {
  const [red = 0, green = 0, blue = 0] = channels(bg);
  return 3 * red + 6 * green + blue > 1450 ? 'black' : 'white';
}

function isSameColour(one: Colour | undefined, other: Colour | undefined): boolean {
  if (typeof one !== 'object' || typeof other !== 'object') return one === other;
  return one.rgb === other.rgb && one.colour === other.colour;
}

export function isSameStyle(one: Style, other: Style): boolean {
  return (
    isSameColour(one.fg, other.fg) &&
    isSameColour(one.bg, other.bg) &&
    one.bold === other.bold &&
    one.inverse === other.inverse &&
    one.underline === other.underline
  );
}

/** The escape sequence for a style. Text on a background never uses the default text colour. */
export function sequenceOf({ fg, bg, bold, inverse, underline }: Style, depth: Depth): string {
  const [front, back] = [fg && nameOfColour(fg), bg && nameOfColour(bg)];
  const isInvisible =
    depth === 4 && front && back && front !== back && COLOURS[front][2] === COLOURS[back][2];
  const fore = bg && (!fg || isInvisible) ? readableOn(bg) : fg;
  const colours = depth > 1 ? [fore && code(fore, 30, depth), bg && code(bg, 40, depth)] : [];
  const parts = ['0', bold && '1', underline && '4', inverse && '7', ...colours];
  return `\u001b[${parts.filter(Boolean).join(';')}m`;
}
