import type { Grid } from '../../../engine/grid.ts';
import { Problem } from '../../../engine/message.ts';
import { drawBelow, nextC64, type Twister } from '../community/generators.ts';
import type { Element } from '../elements.ts';
import { elementNamed, NAMES } from './names.ts';

/** Drawing with this leaves a cell as it is. */
export const NONE = -1;

/** Drawing may touch this many cells, and the whole cave this many times more. */
const FREE_STROKES = 250_000;
const FREE_COATS = 16;

/** A grid while it is drawn. It also holds elements that Octet lacks, under numbers of their own. */
export class Sketch implements Grid {
  readonly width: number;
  readonly height: number;
  readonly cells: Int32Array;
  /** What becomes of a cell that is drawn beyond the edge. */
  edges: 'drop' | 'torus' | 'rows' = 'drop';
  readonly #names = [...NAMES];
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
    this.#foreign.set(key, this.#names.length);
    return this.#names.push(name) - 1;
  }

  nameOf(element: Element): string {
    return this.#names[element]!;
  }

  /** Called before work is done, so that a command with absurd numbers is refused at once. */
  spend(strokes: number): void {
    this.#allowance -= strokes;
    if (this.#allowance < 0) throw new Problem('too-much-drawing');
  }

  at(x: number, y: number): Element {
    return this.cells[this.#cell(x, y)] ?? NONE;
  }

  put(x: number, y: number, element: Element): void {
    const cell = this.#cell(x, y);
    if (element !== NONE && cell >= 0) this.cells[cell] = element;
  }

  #cell(x: number, y: number): number {
    const { width, height, edges } = this;
    if (edges === 'torus') return wrap(y, height) * width + wrap(x, width);
    const cell = y * width + x;
    const isInRow = edges === 'rows' || (x >= 0 && x < width);
    return isInRow && cell >= 0 && cell < this.cells.length ? cell : -1;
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
