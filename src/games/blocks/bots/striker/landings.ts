// Finds every place that a piece can reach. It moves a whole row of positions at once, as the bits
// of one number, which is about a hundred times as fast as trying the rules' moves one by one.
import { range } from '../../../../engine/grid.ts';
import { kicksOf } from '../../kicks.ts';
import { LONGEST_KICK, type Spin, spinOf } from '../../moves.ts';
import { MAX_HEIGHT } from '../../setup.ts';
import { type Form, formOf, type Piece, pieceAt, plain, type Shape, SHAPES } from '../../shapes.ts';
import { type Cells, HIDDEN_ROWS } from '../../stack.ts';

/**
 * What a player can do at their pace: anything (`free`), only move a piece that has landed at once
 * (`heavy`), or only drop it straight down, since it locks before the next input (`straight`).
 */
export type Handling = 'free' | 'heavy' | 'straight';

/** A place to rest. `column` and `row` are the bottom left of the form's rectangle. */
export interface Landing {
  readonly shape: Shape;
  readonly turn: number;
  readonly form: Form;
  readonly column: number;
  readonly row: number;
  readonly spin: Spin;
}

interface Rotation {
  readonly form: Form;
  /** The first rotation that has the same cells. */
  readonly twin: number;
  /** For each other rotation, the kicks that lead to it, as shifts of the rectangle. */
  readonly exits: readonly { to: number; kicks: readonly { right: number; up: number }[] }[];
}

function rotationsOf(shape: Shape): Rotation[] {
  const forms = range(shape === 'O' ? 1 : 4).map((turn) => formOf({ shape, turn }));
  return forms.map((form, from) => ({
    form,
    twin: forms.findIndex(({ rows }) => rows.join() === form.rows.join()),
    exits: forms
      .map(({ left, bottom }, to) => ({
        to,
        kicks: kicksOf(shape, from, to).map(([right, up]) => ({
          right: right + left - form.left,
          up: up + bottom - form.bottom,
        })),
      }))
      .filter(({ to }) => to !== from),
  }));
}

const ROTATIONS = new Map(SHAPES.map((shape) => [shape, rotationsOf(shape)]));
/** No kick lifts a piece by more rows than this. */
const LIFT = 4;
const SLOTS = 4 * (MAX_HEIGHT + HIDDEN_ROWS + 2 * LIFT);

// Each of these has a bit for every column, at the index `4 * row + turn`.
const fitting = new Int32Array(SLOTS);
const reached = new Int32Array(SLOTS);
const unexplored = new Int32Array(SLOTS);
const turnedInto = new Int32Array(SLOTS);
const kickedFar = new Int32Array(SLOTS);
const queue = new Int32Array(16 * SLOTS);
let queued = 0;

function shifted(columns: number, right: number): number {
  return right < 0 ? columns >> -right : columns << right;
}

function reach(at: number, columns: number): void {
  const fresh = columns & ~reached[at]!;
  if (fresh === 0) return;
  if (unexplored[at] === 0) queue[queued++] = at;
  reached[at]! |= fresh;
  unexplored[at]! |= fresh;
}

function findFits({ width, rows }: Cells, rotations: readonly Rotation[], end: number): void {
  for (let turn = 0; turn < rotations.length; turn++) {
    const { cells, left, bottom, width: across } = rotations[turn]!.form;
    const inside = (2 << (width - across)) - 1;
    for (let row = 0; row < end; row++) {
      const at = 4 * row + turn;
      fitting[at] = inside;
      reached[at] = turnedInto[at] = kickedFar[at] = 0;
    }
    for (const { x, y } of cells) {
      for (let row = 0; row + y - bottom < rows.length; row++)
        fitting[4 * row + turn]! &= ~(rows[row + y - bottom]! >> (x - left));
    }
  }
}

/** Each position takes the first of its kicks that fits. */
function rotate({ exits }: Rotation, row: number, columns: number): void {
  for (const { to, kicks } of exits) {
    let stuck = columns;
    for (let kick = 0; kick < kicks.length && stuck !== 0; kick++) {
      const { right, up } = kicks[kick]!;
      if (row + up < 0) continue;
      const at = 4 * (row + up) + to;
      const moved = shifted(stuck, right) & fitting[at]!;
      stuck &= ~shifted(moved, -right);
      turnedInto[at]! |= moved;
      if (kick === LONGEST_KICK) kickedFar[at]! |= moved;
      reach(at, moved);
    }
  }
}

/** Above `highest` there is nothing new to find. Below `lowest` a piece can only fall. */
function explore(
  rotations: readonly Rotation[],
  isHeavy: boolean,
  highest: number,
  lowest: number,
): void {
  for (let next = 0; next < queued; next++) {
    const at = queue[next]!;
    const row = at >> 2;
    const below = row > 0 ? fitting[at - 4]! : 0;
    const movable = row < lowest || row > highest ? 0 : isHeavy ? ~below : -1;
    let columns = unexplored[at]!;
    for (let before = 0; before !== columns;) {
      before = columns;
      columns |= (((columns & movable) << 1) | ((columns & movable) >> 1)) & fitting[at]!;
    }
    reached[at]! |= columns;
    unexplored[at] = 0;
    if (row > 0) reach(at - 4, columns & below);
    rotate(rotations[at & 3]!, row, columns & movable);
  }
  queued = 0;
}

export function pieceOf({ shape, turn, form, column, row }: Omit<Landing, 'spin'>): Piece {
  return pieceAt(plain(shape), column - form.left, row - form.bottom, turn);
}

function bestSpin(cells: Cells, turn: number, form: Form, column: number, row: number): Spin {
  const at = 4 * row + turn;
  if ((turnedInto[at]! & (1 << column)) === 0) return 'none';
  const piece = pieceOf({ shape: 'T', turn, form, column, row });
  return spinOf(cells, { piece, kick: kickedFar[at]! & (1 << column) ? LONGEST_KICK : 0 });
}

function collect(cells: Cells, shape: Shape, rotations: readonly Rotation[]): Landing[] {
  const landings: Landing[] = [];
  for (let row = 0; row <= cells.rows.length; row++) {
    for (let turn = rotations.length - 1; turn >= 0; turn--) {
      const { form, twin } = rotations[turn]!;
      const at = 4 * row + turn;
      if (twin !== turn) {
        reached[4 * row + twin]! |= reached[at]!;
        continue;
      }
      const resting = reached[at]! & (row > 0 ? ~fitting[at - 4]! : -1);
      for (let rest = resting; rest !== 0; rest &= rest - 1) {
        const column = 31 - Math.clz32(rest & -rest);
        const spin = shape === 'T' ? bestSpin(cells, turn, form, column, row) : 'none';
        landings.push({ shape, turn, form, column, row, spin });
      }
    }
  }
  return landings;
}

/**
 * Each place that a new piece can come to rest in, once, with the best spin that it can have there.
 * There are none if it has no room to enter. `cells` holds only the rows that are in use.
 */
export function landingsOf(
  cells: Cells,
  height: number,
  shape: Shape,
  handling: Handling = 'free',
): Landing[] {
  const rotations = ROTATIONS.get(shape)!;
  const top = cells.rows.length;
  const isRoomy = top + LIFT <= height;
  const highest = isRoomy && handling !== 'heavy' ? top : Math.max(top, height) + LIFT;
  findFits(cells, rotations, (isRoomy ? top + LIFT : highest + LIFT) + 1);
  const entry = 1 << ((cells.width - rotations[0]!.form.width) >> 1);
  if (!isRoomy) {
    if ((fitting[4 * height]! & entry) === 0) return [];
    const sinks = height > 0 && (fitting[4 * height - 4]! & entry) !== 0;
    reach(4 * (sinks ? height - 1 : height), entry);
  } else if (handling === 'heavy') {
    reach(4 * top, entry);
  } else {
    // In the open, every column and rotation can be reached.
    rotations.forEach((_, turn) => reach(4 * top + turn, fitting[4 * top + turn]!));
  }
  const lowest = handling === 'straight' ? Math.min(top + 1, height - 2) : 0;
  explore(rotations, handling === 'heavy', highest, lowest);
  return collect(cells, shape, rotations);
}
