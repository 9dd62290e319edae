// A cave's own colours were chosen for other pictures, and may be black on black. Each keeps its hue
// here, and is given the brightness that its material needs in order to be told from the others.
import type { Cave } from './cave.ts';

/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [number, number, number];

/** For each material, its place in `Cave.colours`, and its least and greatest luminance. */
const MATERIALS = {
  background: [1, 0.002, 0.008],
  earth: [2, 0.09, 0.12],
  steel: [3, 0.22, 0.28],
  wall: [4, 0.22, 0.3],
  amoeba: [5, 0.3, 0.45],
  slime: [6, 0.26, 0.4],
} as const;

/** The greatest difference between two channels. A whole screen of a purer colour is glaring. */
const MOST_CHROMA = 80;
/** What is alive would pass for stone in a colour that is greyer than this. */
const LEAST_LIVING_CHROMA = 30;
const LIVING: Partial<Record<string, Rgb>> = { amoeba: [98, 173, 70], slime: [39, 160, 160] };

export type Palette = Readonly<Record<keyof typeof MATERIALS, number>>;

export function numberOf([red, green, blue]: Rgb): number {
  return (red << 16) | (green << 8) | blue;
}

export function hexOf(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

/** Relative luminance. The cubic is within 0.002 of the curve of sRGB. */
function luminanceOf(rgb: Rgb): number {
  const [red, green, blue] = rgb.map((channel) => {
    const share = channel / 255;
    return share * (share * (share * 0.3053 + 0.6822) + 0.0125);
  });
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

function chromaOf(rgb: Rgb): number {
  return Math.max(...rgb) - Math.min(...rgb);
}

function toward([red, green, blue]: Rgb, grey: number, share: number): Rgb {
  const mixed = (channel: number): number => Math.round(channel + (grey - channel) * share);
  return [mixed(red), mixed(green), mixed(blue)];
}

function fitted(rgb: Rgb, least: number, most: number): Rgb {
  const middle = (Math.max(...rgb) + Math.min(...rgb)) / 2;
  const calm = toward(rgb, middle, Math.max(0, 1 - MOST_CHROMA / chromaOf(rgb)));
  const isDark = luminanceOf(calm) < least;
  for (let step = 0; ; step++) {
    const tried = toward(calm, isDark ? 255 : 0, step / 255);
    if (isDark ? luminanceOf(tried) >= least : luminanceOf(tried) <= most) return tried;
  }
}

/** The colours to draw a cave in, as 0xRRGGBB, if it has its own. */
export function legibleColours({ colours }: Pick<Cave, 'colours'>): Palette | undefined {
  if (!colours) return undefined;
  const entries = Object.entries(MATERIALS).map(([material, [place, least, most]]) => {
    const colour = colours[place] ?? 0;
    const own: Rgb = [colour >> 16, (colour >> 8) & 255, colour & 255];
    const rgb = chromaOf(own) < LEAST_LIVING_CHROMA ? (LIVING[material] ?? own) : own;
    return [material, numberOf(fitted(rgb, least, most))];
  });
  return Object.fromEntries(entries) as Palette;
}
