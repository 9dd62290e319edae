/** What a cell holds. The numbers below `FIREFLY` are also the bytes of a `.map` file. */
export type Element = number;

export const SPACE = 0;
export const EARTH = 1;
export const WALL = 2;
export const STEEL = 3;
export const STONE = 4;
export const DIAMOND = 5;
export const EXPLOSIVE = 6;
/** Where the player begins. In play it becomes `PLAYER`. */
export const START = 7;
export const EXIT = 8;
/** Four elements, one for each of `DIRECTIONS`. Community caves call it a butterfly. */
export const MONSTER = 9;
/** Four elements, like `MONSTER`. */
export const FIREFLY = 13;
export const AMOEBA = 17;
export const MAGIC_WALL = 18;
export const SLIME = 19;
export const WIDENING_WALL = 20;
export const RISING_WALL = 21;
export const SPREADING_WALL = 22;
/** An exit that looks like steel, open or not. */
export const HIDDEN_EXIT = 23;
export const FALLING_STONE = 24;
export const FALLING_DIAMOND = 25;
export const FALLING_EXPLOSIVE = 26;
/** An explosive that a blast has reached. */
export const LIT_EXPLOSIVE = 27;
export const PLAYER = 28;
export const OPEN_EXIT = 29;
export const OPEN_HIDDEN_EXIT = 30;
/** Five elements, one for each stage. */
export const BLAST = 31;
/** The five stages of a blast that leaves a diamond. */
export const DIAMOND_BLAST = 36;
/** The three stages between `START` and `PLAYER` in a community cave. */
export const BIRTH = 41;

/** Each element's character: that of a `.bd` map, where the format has one. */
export const SYMBOLS = ' .wWrdNPXbBcCoOqQaMsxveHRDn!@Yh1234567890{|}';

/** An element without its heading, its stage or its falling: what it looks like. */
export function kindOf(element: Element): Element {
  if (element >= BIRTH) return BIRTH;
  if (element >= BLAST) return element - stageOf(element);
  if (isCreature(element)) return element < FIREFLY ? MONSTER : FIREFLY;
  if (element === LIT_EXPLOSIVE) return EXPLOSIVE;
  return isFalling(element) ? atRest(element) : element;
}

export function isCreature(element: Element): boolean {
  return element >= MONSTER && element < AMOEBA;
}

/** A creature's heading, as an index into `DIRECTIONS`. */
export function headingOf(creature: Element): number {
  return (creature - MONSTER) % 4;
}

export function isBlast(element: Element): boolean {
  return element >= BLAST && element < BIRTH;
}

/** A blast's stage, from 0. */
export function stageOf(blast: Element): number {
  return (blast - BLAST) % 5;
}

/** A stone, diamond or explosive at rest. */
export function isResting(element: Element): boolean {
  return element >= STONE && element <= EXPLOSIVE;
}

export function isFalling(element: Element): boolean {
  return element >= FALLING_STONE && element <= FALLING_EXPLOSIVE;
}

export function inFall(element: Element): Element {
  return isResting(element) ? element + FALLING_STONE - STONE : element;
}

export function atRest(falling: Element): Element {
  return falling - FALLING_STONE + STONE;
}

/** Whether things roll off it. */
export function isRound(element: Element): boolean {
  return element === WALL || isResting(element);
}

/** What a character that is not among `SYMBOLS` reads as. */
const FOREIGN = 255;
const BY_CODE = new Uint8Array(128).map((_, code) => SYMBOLS.indexOf(String.fromCharCode(code)));

export function elementsOf(symbols: string): Uint8Array {
  const cells = new Uint8Array(symbols.length);
  for (let cell = 0; cell < cells.length; cell++) {
    cells[cell] = BY_CODE[symbols.charCodeAt(cell)] ?? FOREIGN;
  }
  return cells;
}

export function symbolsOf(elements: ArrayLike<Element>): string {
  const codes = new Uint8Array(elements).map((element) => SYMBOLS.charCodeAt(element));
  return new TextDecoder().decode(codes);
}

/** How many there are of each element. */
export function census(cells: ArrayLike<Element>): Uint32Array {
  const counts = new Uint32Array(FOREIGN + 1);
  for (let cell = 0; cell < cells.length; cell++) counts[cells[cell]!]!++;
  return counts;
}

export function diamondsAmong(cells: ArrayLike<Element>): number {
  const counts = census(cells);
  return counts[DIAMOND]! + counts[FALLING_DIAMOND]!;
}
