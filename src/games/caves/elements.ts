// The common elements, and the questions that are asked of any element.
import { BIRTH, START } from './elements/common.ts';
import {
  BY_SYMBOL,
  type Element,
  FALLING,
  FIERY,
  FOREIGN,
  GEM,
  HEADED,
  IN_FALL,
  KINDS,
  LOOSE,
  MINER,
  type PictureName,
  ROUND,
  ROWS,
  SOIL,
  TRAITS,
} from './elements/rows.ts';

export * from './elements/common.ts';
export type { Element, PictureName };

export function isKnown(element: Element): boolean {
  return element < ROWS.length;
}

/** An element without its heading, its stage or its falling. */
export function kindOf(element: Element): Element {
  return KINDS[element]!;
}

export function pictureNameOf(element: Element): PictureName {
  return ROWS[element]?.picture ?? 'steel';
}

/** Which of its picture's headings, slopes, colours or stages an element is, from 0. */
export function variantOf(element: Element): number {
  return ROWS[element]?.variant ?? 0;
}

/** The common element that is most like an element at rest. */
export function likeOf(element: Element): Element {
  return ROWS[kindOf(element)]?.like ?? kindOf(element);
}

export function isSoil(element: Element): boolean {
  return (TRAITS[element]! & SOIL) !== 0;
}

export function isCreature(element: Element): boolean {
  return (TRAITS[element]! & HEADED) !== 0;
}

/** A creature's heading, as an index into `DIRECTIONS`. */
export function headingOf(creature: Element): number {
  return creature - KINDS[creature]!;
}

export function isBlast(element: Element): boolean {
  return (TRAITS[element]! & FIERY) !== 0;
}

/** The stage of a blast or the like, from 0. */
export const stageOf = headingOf;

/** Whether it is the player in any form, born or not. */
export function isMiner(element: Element): boolean {
  return element === START || (TRAITS[element]! & MINER) !== 0;
}

/** Whether it is a player who has been born. */
export function isGrown(element: Element): boolean {
  return (TRAITS[element]! & MINER) !== 0 && kindOf(element) !== BIRTH;
}

/** A stone, a diamond or the like at rest. */
export function isResting(element: Element): boolean {
  return (TRAITS[element]! & LOOSE) !== 0;
}

export function isFalling(element: Element): boolean {
  return (TRAITS[element]! & FALLING) !== 0;
}

export function inFall(element: Element): Element {
  return IN_FALL[element]!;
}

export const atRest = kindOf;

/** Whether things roll off it to either side. */
export function isRound(element: Element): boolean {
  return (TRAITS[element]! & ROUND) === ROUND;
}

export function elementsOf(symbols: string): Uint8Array {
  const cells = new Uint8Array(symbols.length);
  for (let cell = 0; cell < cells.length; cell++) {
    cells[cell] = BY_SYMBOL[symbols.charCodeAt(cell)] ?? FOREIGN;
  }
  return cells;
}

export function symbolsOf(elements: ArrayLike<Element>): string {
  const codes = new Uint16Array(elements).map(
    (element) => ROWS[element]?.symbol.charCodeAt(0) ?? 0,
  );
  return new TextDecoder('utf-16le').decode(codes);
}

/** How many there are of each element. */
export function census(cells: ArrayLike<Element>): Uint32Array {
  const counts = new Uint32Array(FOREIGN + 1);
  for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]!]!++;
  return counts;
}

export function diamondsAmong(cells: ArrayLike<Element>): number {
  return census(cells).reduce(
    (sum, count, element) => (TRAITS[element]! & GEM ? sum + count : sum),
    0,
  );
}
