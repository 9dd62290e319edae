import type { Grid } from '../../../engine/grid.ts';
import { Problem } from '../../../engine/message.ts';
import { drawBelow, nextC64, type Twister } from '../community/generators.ts';
import type { Element } from '../elements.ts';
import { elementNamed, MARKED, nameOf } from '../elements/names.ts';

/** Drawing with this leaves a cell as it is. */
export const NONE = -1;

/** Elements that Octet lacks are numbered from here on. */
export const FIRST_FOREIGN = 2 * MARKED;

/** Drawing may touch this many cells, and the whole cave this many times more. */
const FREE_STROKES = 250_000;
const FREE_COATS = 16;

/** A grid while it is drawn. It also holds elements that Octet lacks, under numbers of their own. */
export class Sketch implements Grid {
  readonly width: number;
  readonly height: number;
  readonly cells: Int32Array;
  /** Whether what is drawn beyond an edge comes in at the other. What is read there always does. */
  wraps = false;
  /** Whether a row's end leads on to the next row. */
  lineShift = false;
  readonly #names: string[] = [];
  readonly #foreign = new Map<string, Element>();
  #allowance: number;

  constructor({ width, height }: Grid) {
    this.width = width;
    this.height = height;
    this.cells = new Int32Array(width * height);
    this.#allowance = FREE_STROKES + FREE_COATS * width * height;
  }

  element(name: string): Element {
    const key = name.toUpperCase();
    if (key === 'NONE') return NONE;
    const known = elementNamed(key) ?? this.#foreign.get(key);
    if (known !== undefined) return known;
    this.#foreign.set(key, FIRST_FOREIGN + this.#names.length);
    return FIRST_FOREIGN + this.#names.push(name) - 1;
  }

  nameOf(element: Element): string {
    return this.#names[element - FIRST_FOREIGN] ?? nameOf(element);
  }

  /** Called before work is done, so that a command with absurd numbers is refused at once. */
  spend(strokes: number): void {
    this.#allowance -= strokes;
    if (this.#allowance < 0) throw new Problem('too-much-drawing');
  }

  at(x: number, y: number): Element {
    return this.cells[wrap(this.#wrapped(x, y), this.cells.length)]!;
  }

  put(x: number, y: number, element: Element): void {
    if (element === NONE || (!this.wraps && (x < 0 || x >= this.width))) return;
    const cell = this.wraps ? this.#wrapped(x, y) : y * this.width + x;
    if (cell >= 0 && cell < this.cells.length) this.cells[cell] = element;
  }

  #wrapped(x: number, y: number): number {
    const { width, height } = this;
    return this.lineShift ? y * width + x : wrap(y, height) * width + wrap(x, width);
  }
}

function wrap(value: number, size: number): number {
  return ((value % size) + size) % size;
}

/** A source of numbers from 0 to 255. */
export type Dice = () => number;

export function c64Dice(generator: { state: number }): Dice {
  return () => (generator.state = nextC64(generator.state)) >> 8;
}

export function twisterDice(generator: Twister): Dice {
  return () => drawBelow(generator, 256);
}

/** Elements with their thresholds. */
export type Odds = readonly (readonly [Element, number])[];

/** The last element whose threshold is above the draw. */
export function scatter(dice: Dice, initial: Element, odds: Odds): Element {
  const draw = dice();
  return odds.findLast(([, threshold]) => threshold > draw)?.[0] ?? initial;
}
