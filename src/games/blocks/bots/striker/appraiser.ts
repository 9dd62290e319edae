import type { Grid } from '../../../../engine/grid.ts';
import { HIDDEN_ROWS } from '../../stack.ts';
import { BITS } from '../judge.ts';
import type { Values } from './values.ts';

const MOST_COVER = 5;
const MOST_READY_ROWS = 4;

/** Says how promising a stack is. It is called about 20,000 times for each piece. */
export class Appraiser {
  readonly #width: number;
  readonly #full: number;
  readonly #safeHeight: number;
  readonly #values: Values;
  readonly #slotValues: readonly number[];
  readonly #heights: Int32Array;
  /** The stack as it would be after a T-spin. */
  readonly #spun: Uint16Array;

  constructor({ width, height }: Grid, values: Values) {
    this.#width = width;
    this.#full = (1 << width) - 1;
    this.#safeHeight = height >> 1;
    this.#values = values;
    this.#slotValues = [values.emptySlot, values.singleSlot, values.doubleSlot];
    this.#heights = new Int32Array(width);
    this.#spun = new Uint16Array(height + HIDDEN_ROWS);
  }

  /** For the first `top` of the rows, which stand on `raised` rows of garbage that are not shown. */
  rate(rows: Uint16Array, top: number, raised: number): number {
    const excess = Math.max(0, top + raised - this.#safeHeight);
    const risk = this.#values.height * (top + raised) + this.#values.danger * excess * excess;
    this.#measure(rows, top);
    const column = this.#values.doubleSlot > 0 ? this.#findSlot(rows) : 0;
    if (column === 0) return risk + this.#rateRows(rows, top) + this.#rateSurface(rows, top);

    // A slot looks like a hole under an overhang, so the stack is judged as the T would leave it.
    const spun = this.#spun;
    const stem = this.#heights[column]!;
    let kept = 0;
    for (let y = 0; y < top; y++) {
      const cells = rows[y]! | (y === stem ? 1 << column : y === stem + 1 ? 7 << (column - 1) : 0);
      if (cells !== this.#full) spun[kept++] = cells;
    }
    this.#measure(spun, kept);
    const shape = this.#rateRows(spun, kept) + this.#rateSurface(spun, kept);
    return risk + this.#slotValues[top - kept]! + shape;
  }

  #measure(rows: Uint16Array, top: number): void {
    const heights = this.#heights;
    let open = this.#full;
    for (let y = top; y >= 0 && open !== 0; y--) {
      const tops = y > 0 ? rows[y - 1]! & open : open;
      open ^= tops;
      for (let rest = tops; rest !== 0; rest &= rest - 1)
        heights[31 - Math.clz32(rest & -rest)] = y;
    }
  }

  /** The middle column of a notch that has a roof on one side and is open on the other, or 0. */
  #findSlot(rows: Uint16Array): number {
    const heights = this.#heights;
    for (let x = 1; x < this.#width - 1; x++) {
      const y = heights[x]!;
      const left = heights[x - 1]! - y;
      const right = heights[x + 1]! - y;
      const roof = left === 1 && right > 2 ? x + 1 : right === 1 && left > 2 ? x - 1 : -1;
      if (roof >= 0 && rows[y]! & ~rows[y + 1]! & rows[y + 2]! & (1 << roof)) return x;
    }
    return 0;
  }

  #rateRows(rows: Uint16Array, top: number): number {
    const values = this.#values;
    const full = this.#full;
    let covered = 0;
    let transitions = 0;
    let sum = 0;
    for (let y = top - 1; y >= 0; y--) {
      const cells = rows[y]!;
      // An empty row has two transitions too, which are left out.
      transitions += BITS[((cells << 1) | 1) ^ (cells | (full + 1))]! - 2;
      const holes = covered & ~cells;
      covered |= cells;
      if (holes === 0) continue;
      const sky = full ^ covered;
      const open = holes & (((sky << 1) & (sky << 2)) | ((sky >> 1) & (sky >> 2)));
      sum += values.rowsWithHoles + values.holes * BITS[holes]! + values.openHoles * BITS[open]!;
      for (let rest = holes; rest !== 0; rest &= rest - 1) {
        const cover = this.#heights[31 - Math.clz32(rest & -rest)]! - y - 1;
        sum += values.cover * Math.min(cover, MOST_COVER);
      }
    }
    return sum + values.transitions * transitions;
  }

  #rateSurface(rows: Uint16Array, top: number): number {
    const values = this.#values;
    const heights = this.#heights;
    const width = this.#width;
    let shaft = 0;
    for (let x = 1; x < width; x++) if (heights[x]! < heights[shaft]!) shaft = x;

    let steps = 0;
    let squares = 0;
    let previous = heights[shaft === 0 ? 1 : 0]!;
    for (let x = 1; x < width; x++) {
      if (x === shaft) continue;
      const step = Math.abs(heights[x]! - previous);
      steps += step;
      squares += step * step;
      previous = heights[x]!;
    }

    const floor = heights[shaft]!;
    const end = Math.min(top, floor + MOST_READY_ROWS);
    let ready = floor;
    while (ready < end && rows[ready] === (this.#full ^ (1 << shaft))) ready++;
    const fromWall = Math.min(shaft, width - 1 - shaft);
    return (
      values.steps * steps +
      values.squaredSteps * squares +
      values.readyRows * (ready - floor) +
      (fromWall === 0 ? values.shaftAtWall : fromWall === 1 ? values.shaftNearWall : 0)
    );
  }
}
