import type { PictureName } from './pictures.ts';

/** What a cell holds: the number of a row of the table. */
export type Element = number;

export type { PictureName };

/** The parts of the editor's palette. `passing` is for what things are for a moment in play. */
export type Group =
  | 'common'
  | 'ground'
  | 'stones'
  | 'creatures'
  | 'items'
  | 'machines'
  | 'passing'
  | 'blasts';

// An element's traits are a sum of these bits.

/** Things roll off a side that is sloped. The bit of each is `1 << way`. */
export const TOP = 2;
export const RIGHT = 4;
export const BOTTOM = 8;
export const LEFT = 16;
export const ROUND = TOP | RIGHT | BOTTOM | LEFT;
/** Once it has moved or been made, it is marked, and rests until the next frame. */
export const MARKS = 1 << 5;
/** It can be dug, and amoeba grows into it. */
export const SOIL = 1 << 6;
/** Bubbles roll along it. */
export const BRICK = 1 << 7;
/** The hammer breaks it. */
export const BRITTLE = 1 << 8;
/** Blasts spare it. */
export const TOUGH = 1 << 9;
/** It explodes when something falls on it. */
export const FRAGILE = 1 << 10;
/** Flies and ghosts explode beside it. */
export const BAIT = 1 << 11;
/** It is the player, in any state from birth on. */
export const MINER = 1 << 12;
/** It is at rest and could fall. A belt carries it on top, or underneath if it floats. */
export const LOOSE = 1 << 13;
export const FLOATS = 1 << 14;
export const FALLING = 1 << 15;
/** Its four rows are its headings, in the order of `DIRECTIONS`. */
export const HEADED = 1 << 16;
/** Its rows are the stages of a blast, or of a birth that looks like one. */
export const FIERY = 1 << 17;
/** It counts where a quota is all the diamonds. */
export const GEM = 1 << 18;

export const ROLLER = ROUND | LOOSE | MARKS;
export const FLY = HEADED | FRAGILE | MARKS;
export const BODY = MINER | BAIT | FRAGILE;

export interface Row {
  /** Its name in a `.bd` file. */
  readonly name: string;
  /** The character that every `.bd` map has for it, if any. Checksums count this. */
  readonly sign: string | undefined;
  /** Its letter in a `Cave`, which is stored in saves, replays and links. */
  readonly symbol: string;
  /** The first of its headings or stages, or what it is at rest. */
  readonly kind: Element;
  readonly picture: PictureName;
  /** Rows that follow each other with one picture are its variants, such as slopes. This counts them from 0. */
  readonly variant: number;
  /** Only the rare elements have these two. `like` is the common element that is most like it. */
  readonly group?: Group | undefined;
  readonly like?: Element | undefined;
  readonly traits: number;
  /** The microseconds that it cost a C64 in each frame, by which old caves are timed. */
  readonly work: number;
}

interface Details extends Pick<Row, 'group' | 'like'> {
  /** Makes one row for each of so many stages, with its number after the name. */
  readonly stages?: number;
  /** One character for each row. */
  readonly signs?: string;
  readonly symbols?: string;
  readonly kind?: Element;
  readonly work?: number;
}

/** An element without a sign or a symbol of its own has a letter from here on, by its number. */
const FIRST_LETTER = 0x100;

/** What a letter that is no element's symbol reads as. */
export const FOREIGN = 255;

export const ROWS: Row[] = [];
// Steps ask these of every cell that they visit, so the columns are also kept in typed arrays.
export const TRAITS = new Uint32Array(FOREIGN + 1);
export const KINDS = new Uint8Array(FOREIGN + 1).fill(FOREIGN);
export const IN_FALL = KINDS.map((_, element) => element);
export const BY_SYMBOL = new Uint8Array(2 * FIRST_LETTER).fill(FOREIGN);

/** Adds an element with all its headings or stages, and returns the first. */
export function row(
  name: string,
  picture: PictureName,
  traits = 0,
  { stages, signs = '', symbols = signs, kind = ROWS.length, work = 0, ...rest }: Details = {},
): Element {
  const first = ROWS.length;
  for (let index = 0; index < (traits & HEADED ? 4 : (stages ?? 1)); index++) {
    const element = first + index;
    const symbol = symbols[index] ?? String.fromCharCode(FIRST_LETTER + element);
    const ending = traits & HEADED ? 'urdl'[index]! : stages ? index + 1 : '';
    const last = ROWS.at(-1);
    const variant = last?.picture === picture && !(traits & FALLING) ? last.variant + 1 : 0;
    const sign = signs[index];
    ROWS.push({ name: name + ending, sign, symbol, kind, picture, variant, traits, work, ...rest });
    TRAITS[element] = traits;
    KINDS[element] = kind;
    BY_SYMBOL[symbol.charCodeAt(0)] = element;
    if (traits & FALLING) IN_FALL[kind] = element;
  }
  return first;
}

/** Adds the row of a thing while it falls. */
export function falling(kind: Element, details?: Details, traits = 0): Element {
  const { name, picture, work } = ROWS[kind]!;
  return row(`${name}f`, picture, FALLING | MARKS | traits, { kind, work, ...details });
}

/** The details of a wall that grows. */
export function growing(signs = ''): Details {
  return { signs, work: 111 };
}
