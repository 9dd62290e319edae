// Solves a puzzle in the fewest moves, by trying every placement to an ever greater depth.
import { range } from '../../../engine/grid.ts';
import { sum } from '../../../engine/sum.ts';
import { BITS } from '../bots/judge.ts';
import { type Landing, landingsOf, pieceOf } from '../bots/striker/landings.ts';
import type { Choice } from '../bots/striker/search.ts';
import type { Task } from '../position.ts';
import { shapesIn, unseenPieces } from '../practice.ts';
import type { Setup } from '../setup.ts';
import type { Shape } from '../shapes.ts';
import { hasGarbage } from '../stack.ts';
import type { Well } from '../well.ts';

/** The search gives up after so many placements, which take about a second. */
const MOST_PLACEMENTS = 2_000_000;

interface Board {
  readonly rows: readonly number[];
  /** Bit y is set if row y has garbage. */
  readonly garbage: number;
}

/** `at` is the place in the queue of the piece in play. */
interface Hand {
  readonly at: number;
  readonly held: Shape | undefined;
  readonly mayHold: boolean;
  readonly piecesLeft: number;
}

function after(
  board: Board,
  { form, column, row }: Landing,
  width: number,
): Board & { cleared: number } {
  const rows: number[] = [];
  let [garbage, cleared] = [0, 0];
  for (let y = 0; y < Math.max(board.rows.length, row + form.rows.length); y++) {
    const own = y >= row && y < row + form.rows.length ? form.rows[y - row]! << column : 0;
    const cells = (board.rows[y] ?? 0) | own;
    if (cells === (1 << width) - 1) cleared++;
    else garbage |= ((board.garbage >> y) & 1) << (rows.push(cells) - 1);
  }
  return { rows, garbage, cleared };
}

/** No solution has fewer pieces than it takes to fill the rows that must go. */
function leastPieces(aim: Task['aim'], { rows, garbage }: Board, width: number): number {
  const gaps = rows.map((row) => width - BITS[row]!);
  if (aim === 'dig') return Math.ceil(sum(gaps.filter((_, y) => (garbage >> y) & 1)) / 4);
  if (aim !== 'perfect') {
    const fullest = [...gaps, width, width, width].sort((one, other) => one - other);
    return Math.ceil(sum(fullest.slice(0, aim)) / 4);
  }
  const missing = sum(gaps.filter((gap) => gap < width));
  const more = range(5).find((count) => (missing + count * width) % 4 === 0);
  return more === undefined ? Infinity : (missing + more * width) / 4;
}

class Solver {
  placements = 0;
  readonly #setup: Setup;
  readonly #queue: readonly Shape[];
  /** The most moves with which each state has been searched in vain. */
  readonly #failed = new Map<string, number>();

  constructor(setup: Setup, queue: readonly Shape[]) {
    this.#setup = setup;
    this.#queue = queue;
  }

  search(board: Board, hand: Hand, moves: number): Choice[] | undefined {
    if (!this.#isHopeful(board, hand, moves)) return undefined;
    const key = `${board.rows.join()} ${board.garbage} ${hand.at} ${hand.held}`;
    if ((this.#failed.get(key) ?? 0) >= moves) return undefined;
    this.#failed.set(key, moves);
    const { at, held, mayHold } = hand;
    const [shape, next] = [this.#queue[at], this.#queue[at + 1]];
    const rest = { at: at + 1, held, mayHold: true, piecesLeft: hand.piecesLeft - 1 };
    const straight = this.#place(board, shape, false, rest, moves - 1);
    if (straight || !mayHold || moves < 2) return straight;
    const swapped = { ...rest, at: at + (held ? 1 : 2), held: shape };
    return this.#place(board, held ?? next, true, swapped, moves - 2);
  }

  #isHopeful(board: Board, { at, held, piecesLeft }: Hand, moves: number): boolean {
    const { task, width } = this.#setup;
    if (this.placements > MOST_PLACEMENTS || piecesLeft < 1 || moves < 1) return false;
    const hasT = (held === 'T' && moves > 1) || this.#queue.slice(at, at + moves).includes('T');
    if (typeof task!.aim === 'number' && !hasT) return false;
    return leastPieces(task!.aim, board, width) <= Math.min(moves, piecesLeft);
  }

  #place(
    board: Board,
    shape: Shape | undefined,
    holds: boolean,
    hand: Hand,
    moves: number,
  ): Choice[] | undefined {
    const { task, width, height } = this.#setup;
    const { aim } = task!;
    const cells = { width, rows: Uint16Array.from(board.rows) };
    for (const landing of shape ? landingsOf(cells, height, shape) : []) {
      this.placements++;
      const { spin, row } = landing;
      const next = after(board, landing, width);
      if (next.cleared === 0 && row >= height) continue;
      const isDone =
        typeof aim === 'number'
          ? spin === 'full' && next.cleared >= aim
          : (aim === 'dig' ? next.garbage : next.rows.length) === 0;
      const rest = isDone ? [] : this.search(next, hand, moves);
      if (rest) return [{ piece: pieceOf(landing), spin, holds }, ...rest];
    }
    return undefined;
  }
}

/**
 * A way to finish a puzzle from here in the fewest moves, and in at most `mostMoves`. There is none
 * if the search had to give up. It counts only on the pieces that are in sight or in the setup.
 */
export function solve(setup: Setup, well: Well, mostMoves = Infinity): Choice[] | undefined {
  const { task } = setup;
  const { stack, piece, next, held, mayHold, pieces } = well;
  const inSight = [piece!, ...next].map(({ shape }) => shape);
  const solver = new Solver(setup, [...inSight, ...shapesIn(unseenPieces(setup, well))]);
  const board = {
    rows: [...stack.rows.subarray(0, stack.top)],
    garbage: sum(range(stack.top).map((y) => Number(hasGarbage(stack, y)) << y)),
  };
  const hand = { at: 0, held: held?.shape, mayHold, piecesLeft: task!.pieces - pieces };
  for (let moves = 1; moves <= Math.min(mostMoves, 2 * hand.piecesLeft); moves++) {
    const solution = solver.search(board, hand, moves);
    if (solution) return solution;
  }
  return undefined;
}
