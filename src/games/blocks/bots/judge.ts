import type { Grid } from '../../../engine/grid.ts';
import type { Form } from '../shapes.ts';
import { HIDDEN_ROWS, type Stack } from '../stack.ts';
import type { Weights } from './weights.ts';

/** Taken off a placement that leaves the stack above the well, so that any other is preferred. */
export const LOSS = 10_000_000;

/** How many bits are set in each number. */
export const BITS = new Uint8Array(1 << 15);
for (let mask = 1; mask < BITS.length; mask++) BITS[mask] = BITS[mask >> 1]! + (mask & 1);

/** 1 if any bit is set, and otherwise 0. A branch here would be guessed wrong half of the time. */
function any(mask: number): number {
  return -mask >>> 31;
}

/** Rates placements by a weighted sum of features. It works on whole rows of bits at a time. */
export class Judge {
  readonly #height: number;
  readonly #full: number;
  readonly #weights: Weights;
  /** The stack as it would be after the placement. */
  readonly #rows: Int32Array;

  /** Columns of a stack beyond the given width are ignored. */
  constructor({ width, height }: Grid, weights: Weights) {
    this.#height = height;
    this.#full = (1 << width) - 1;
    this.#weights = weights;
    this.#rows = new Int32Array(height + HIDDEN_ROWS);
  }

  /** For a form whose rectangle has its bottom left at the given column and row. */
  rate(stack: Stack, { rows: masks }: Form, column: number, row: number): number {
    const weights = this.#weights;
    const rows = this.#rows;
    const full = this.#full;
    const end = Math.max(stack.top, row + masks.length);
    let top = 0;
    let ownCleared = 0;
    let emptyBelow = 0;
    let holeDepth = 0;
    for (let y = 0; y < end; y++) {
      const own = y >= row && y < row + masks.length ? masks[y - row]! << column : 0;
      const cells = (stack.rows[y]! | own) & full;
      if (cells === full) {
        ownCleared += BITS[own]!;
      } else {
        rows[top++] = cells;
        holeDepth += BITS[cells & emptyBelow]!;
        emptyBelow |= ~cells;
      }
    }
    const sum =
      ((weights.landingHeight * (2 * row + masks.length - 1)) >> 1) +
      weights.erodedCells * (end - top) * ownCleared +
      weights.holeDepth * holeDepth +
      this.#rateRows(top) +
      this.#rateSurface(top);
    return top > this.#height ? sum - LOSS : sum;
  }

  #rateRows(top: number): number {
    const weights = this.#weights;
    const rows = this.#rows;
    const full = this.#full;
    const rightWall = full + 1;
    let rowTransitions = 2 * (this.#height - top);
    let columnTransitions = 0;
    let holes = 0;
    let rowsWithHoles = 0;
    let wells = 0;
    let above = 0;
    let covered = 0;
    let inWell = 0;
    for (let y = top - 1; y >= 0; y--) {
      const cells = rows[y]!;
      const leftFilled = (cells << 1) | 1;
      const walled = cells | rightWall;
      rowTransitions += BITS[walled ^ leftFilled]!;
      columnTransitions += BITS[cells ^ above]!;
      above = cells;

      const hidden = covered & ~cells;
      holes += BITS[hidden]!;
      rowsWithHoles += any(hidden);
      covered |= cells;

      const flanked = leftFilled & (walled >> 1) & ~cells;
      for (let mouths = flanked & ~inWell; mouths !== 0; mouths &= mouths - 1) {
        let depth = 1;
        while (depth <= y && (rows[y - depth]! & mouths & -mouths) === 0) depth++;
        wells += (depth * (depth + 1)) >> 1;
      }
      inWell = (inWell & ~cells) | flanked;
    }
    return (
      weights.rowTransitions * rowTransitions +
      weights.columnTransitions * (columnTransitions + BITS[above ^ full]!) +
      weights.holes * holes +
      weights.rowsWithHoles * rowsWithHoles +
      weights.wells * wells
    );
  }

  /** A peak is a column's highest cell. Peaks side by side, so many rows apart, make a step. */
  #rateSurface(top: number): number {
    let covered = 0;
    let oneAbove = 0;
    let twoAbove = 0;
    let flat = 0;
    let upOne = 0;
    let downOne = 0;
    let upTwo = 0;
    let downTwo = 0;
    for (let y = top - 1; y >= -1; y--) {
      const peaks = (y < 0 ? this.#full : this.#rows[y]!) & ~covered;
      flat |= peaks & (peaks >> 1);
      upOne |= peaks & (oneAbove >> 1);
      downOne |= oneAbove & (peaks >> 1);
      upTwo |= peaks & (twoAbove >> 1);
      downTwo |= twoAbove & (peaks >> 1);
      covered |= peaks;
      twoAbove = oneAbove;
      oneAbove = peaks;
    }
    const weights = this.#weights;
    return (
      weights.flat * any(flat) +
      weights.stairs * (any(upOne) + any(downOne)) +
      weights.ledges * (any(upTwo) + any(downTwo))
    );
  }
}
