import { pointOf, range } from '../../../../../engine/grid.ts';
import {
  allJumps,
  type Board,
  cellsWith,
  namesOf,
  toggled,
} from '../../../../../games/pegs/board.ts';
import type { Frame } from '../../../../lessons/lesson.ts';
import type { Scene } from './tree.ts';

export const COLOURS = ['circle', 'square', 'diamond'] as const;

export interface Colouring {
  /** Which way the diagonals run. */
  readonly slant: 1 | 2;
  /** The pegs on each colour: at the start, and after each jump. */
  readonly counts: readonly (readonly number[])[];
  /** The holes in which the last peg may still end. */
  readonly finishes?: readonly number[];
}

export function colourOf(board: Board, cell: number, slant: number): number {
  const { x, y } = pointOf(board, cell);
  return (x + slant * y) % COLOURS.length;
}

function countsOf(board: Board, slant: number): number[] {
  const colours = cellsWith(board, 'peg').map((cell) => colourOf(board, cell, slant));
  return range(COLOURS.length).map((colour) => colours.filter((each) => each === colour).length);
}

/** Makes the pupil's jumps, or without those always the first, and counts the colours after each. */
export function* counting(start: Board, moves: string): Generator<Frame<Scene>> {
  let board = start;
  let counts = [countsOf(board, 1)];
  const say = (id: string, names = {}): Frame['say'] => ({
    id,
    values: { counts: counts.at(-1)!.join(', '), ...names },
  });
  yield { scene: { board, moves: '', colouring: { slant: 1, counts } }, say: say('say-counts') };
  for (let made = ''; allJumps(board).length > 0;) {
    const move = moves[made.length] ?? (moves === '' ? '0' : undefined);
    const jump = allJumps(board)[Number.parseInt(move ?? '', 36)];
    if (!jump) return;
    made += move;
    board = toggled(board, [jump]);
    counts = [...counts, countsOf(board, 1)];
    const scene = { board, jump, moves: made, colouring: { slant: 1, counts } } as const;
    yield { scene, say: say('say-jump-counts', namesOf(board, jump)) };
  }
}

/** Rules out holes for the last peg, by one colouring and then by its mirror image. */
export function* proving(board: Board): Generator<Frame<Scene>> {
  let finishes = cellsWith(board, 'peg', 'empty');
  for (const slant of [1, 2] as const) {
    const counts = countsOf(board, slant);
    const frame = (id: string, line: number, shape = ''): Frame<Scene> => ({
      scene: { board, colouring: { slant, counts: [counts], finishes } },
      line,
      say: { id, values: { counts: counts.join(', '), shape, holes: finishes.length } },
    });
    yield slant === 1 ? frame('say-counts', 1) : frame('say-mirror', 4);
    const alone = counts.findIndex(
      (count) => counts.filter((each) => each % 2 === count % 2).length === 1,
    );
    finishes = finishes.filter((cell) => colourOf(board, cell, slant) === alone);
    yield alone < 0 ? frame('say-alike', 2) : frame('say-alone', 3, COLOURS[alone]);
    if (alone < 0) return;
  }
}
