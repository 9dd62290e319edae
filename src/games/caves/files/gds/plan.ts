// What the readers of the old games' caves share.
import { MAX_SECONDS } from '../../cave.ts';
import { CERTAIN } from '../../community/physics.ts';
import type { Element } from '../../elements.ts';
import { nameOf } from '../../elements/names.ts';
import { C64_NAMES } from '../colours.ts';
import type { Keys } from '../engines.ts';
import type { Code } from './codes.ts';

/** All of them have caves of one size. */
export const WIDTH = 40;
export const HEIGHT = 22;
export const CELLS = WIDTH * HEIGHT;
/** Reading stops at so many drawing commands, which no real set comes near. */
export const MOST_OBJECTS = 100_000;

/** A cave in the terms of a `.bd` file. */
export interface Plan {
  name: string;
  keys: Keys;
  readonly map?: readonly Element[] | undefined;
  readonly objects: string[];
}

/** A cave that could not be read has no plan. */
export interface Reading {
  readonly plan?: Plan;
  /** How far on the next cave begins. */
  readonly length: number;
}

/** `data` runs from the cave's first byte to the end of the file. `index` counts caves from 0. */
export type Reader = (data: Uint8Array, index: number) => Reading;

/** Reads one byte, and 0 beyond the end. */
export type Bytes = (at: number) => number;

export function bytesOf(data: Uint8Array, from = 0): Bytes {
  return (at) => data[from + at] ?? 0;
}

/** The old games counted before they compared, so a count of 0 went all the way round. */
export function orRound(count: number, round: number): number {
  return Math.min(count || round, MAX_SECONDS);
}

export function chanceOf(millionths: number): string {
  return String(Math.floor(millionths) / CERTAIN);
}

export function acidOf(food: Element, speed: number): string {
  return `${nameOf(food)} ${chanceOf((speed * CERTAIN) / 255)}`;
}

/** A limit beyond the cave's area is never reached, and nor is the whole of it. */
export function amoebaLimitOf(cells: number): string {
  return Math.min(1, cells / CELLS).toFixed(6);
}

/** An intermission usually shows only the top left of its cave. */
export function shapeOf(isIntermission: boolean, scrolls = false): Keys {
  const corner = isIntermission && !scrolls ? '19 11' : `${WIDTH - 1} ${HEIGHT - 1}`;
  return { Intermission: isIntermission, Size: `${WIDTH} ${HEIGHT} 0 0 ${corner}` };
}

/** Four elements and their four thresholds. */
export function fillOf(code: Code, byte: Bytes, elementsAt: number, thresholdsAt: number): string {
  return [0, 1, 2, 3]
    .map((pair) => `${nameOf(code(byte(elementsAt + pair)))} ${byte(thresholdsAt + pair)}`)
    .join(' ');
}

/**
 * From border, background and three colours, of which the last has only three bits. Amoeba and
 * slime each take one of the three, counted from 1.
 */
export function c64Colours(five: readonly number[], amoeba: number, slime: number): string {
  const names = five.map((number, index) => C64_NAMES[number & (index === 4 ? 7 : 15)]!);
  return [...names, names[1 + amoeba], names[1 + slime]].join(' ');
}

/** From border, background, three colours, and the one that amoeba and slime share. */
export function atariColours(six: readonly number[]): string {
  return [...six, six[5]!]
    .map((number) => `Atari${number.toString(16).padStart(2, '0')}`)
    .join(' ');
}

export function command(name: string, numbers: readonly number[], ...elements: Element[]): string {
  return `${name}=${[...numbers, ...elements.map(nameOf)].join(' ')}`;
}

export function cornersOf(x: number, y: number, width: number, height: number): number[] {
  return [x, y, x + width - 1, y + height - 1];
}

/** Points by their place in reading order. Those outside the cave are left out. */
export function points(cells: Iterable<number>, element: Element): string[] {
  return [...new Set(cells)]
    .filter((cell) => cell >= 0 && cell < CELLS)
    .map((cell) => command('Point', [cell % WIDTH, Math.floor(cell / WIDTH)], element));
}
