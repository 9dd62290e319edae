// The colours that caves name: those of the C64, the Atari and the C64 DTV, and plain RGB.
import { numberOf, type Rgb } from '../legible-colours.ts';
import { type Entry, settingFor } from './entry.ts';

export type { Rgb };

export interface Colours {
  readonly border: Rgb;
  readonly background: Rgb;
  readonly earth: Rgb;
  readonly steel: Rgb;
  readonly wall: Rgb;
  readonly amoeba: Rgb;
  readonly slime: Rgb;
}

/** By their numbers, as the emulator VICE shows them. */
const C64 = {
  Black: 0x000000,
  White: 0xffffff,
  Red: 0x894036,
  Cyan: 0x7abfc7,
  Purple: 0x8a46ae,
  Green: 0x68a941,
  Blue: 0x3e31a2,
  Yellow: 0xd0dc71,
  Orange: 0x905f25,
  Brown: 0x5c4700,
  LightRed: 0xbb776d,
  Gray1: 0x555555,
  Gray2: 0x808080,
  LightGreen: 0xacea88,
  LightBlue: 0x7c70da,
  Gray3: 0xababab,
};

export const C64_NAMES = Object.keys(C64);

/** Sixteen hues, each in sixteen even steps of brightness. `hues` has the one numbered `middle`. */
interface Palette {
  readonly hues: readonly number[];
  readonly middle: number;
  readonly step: number;
}

const ATARI: Palette = {
  // prettier-ignore
  hues: [
    0x808080, 0xb88000, 0xbf7223, 0xba666c, 0xaa61b8, 0x9161fa, 0x7568ff, 0x5b73ff,
    0x4880ff, 0x418edd, 0x469a94, 0x569f48, 0x6f9f06, 0x8b9800, 0xa58d00, 0xb88000,
  ],
  middle: 8,
  step: 16,
};

const DTV: Palette = {
  // prettier-ignore
  hues: [
    0x676668, 0x826604, 0x965d27, 0xa35546, 0xa74f6d, 0x9e5091, 0x8b53b0, 0x7657bf,
    0x605ec5, 0x4565be, 0x2b6ea8, 0x057684, 0x197a5d, 0x2e7a38, 0x3f7919, 0x557400,
  ],
  middle: 8,
  step: 13,
};

function rgbOf(packed: number, lighter = 0): Rgb {
  const channel = (shift: number): number =>
    Math.max(0, Math.min(255, ((packed >> shift) & 255) + lighter));
  return [channel(16), channel(8), channel(0)];
}

export function colourNamed(word: string): Rgb | undefined {
  const named = Object.entries(C64).find(([name]) => name.toLowerCase() === word.toLowerCase());
  if (named) return rgbOf(named[1]);
  const [, machine, digits = ''] = /^(atari|c64dtv)([\da-f]{1,2})$/i.exec(word) ?? [];
  if (machine) {
    const { hues, middle, step } = machine.toLowerCase() === 'atari' ? ATARI : DTV;
    const number = parseInt(digits, 16);
    return rgbOf(hues[number >> 4]!, ((number & 15) - middle) * step);
  }
  return /^#?[\da-f]{6}$/i.test(word) ? rgbOf(parseInt(word.slice(-6), 16)) : undefined;
}

/** A cave's own colours, if it names 3, 5 or 7 that can all be read. */
export function coloursOf(entry: Entry): Colours | undefined {
  const words = settingFor(entry, 'Colors')?.words ?? [];
  const all = words.length === 3 ? ['Black', 'Black', ...words] : words;
  const colours = all.map(colourNamed);
  if (colours.includes(undefined) || (all.length !== 5 && all.length !== 7)) return undefined;
  const [border, background, earth, steel, wall, amoeba = wall, slime = earth] = colours;
  return { border, background, earth, steel, wall, amoeba, slime } as Colours;
}

/** The colours as a `Cave` holds them. */
export function packed({
  border,
  background,
  earth,
  steel,
  wall,
  amoeba,
  slime,
}: Colours): number[] {
  return [border, background, earth, steel, wall, amoeba, slime].map(numberOf);
}
