import { pointOf } from '../../../engine/grid.ts';
import { fraction, type Rng } from '../../../engine/random.ts';
import { allJumps, type Board, cellsWith, type Jump, toggled } from '../board.ts';

/** The sum of the pegs' squared distances from their own middle. */
function spreadOf(board: Board): number {
  const pegs = cellsWith(board, 'peg').map((cell) => pointOf(board, cell));
  const middleX = pegs.reduce((sum, { x }) => sum + x, 0) / pegs.length;
  const middleY = pegs.reduce((sum, { y }) => sum + y, 0) / pegs.length;
  return pegs.reduce((sum, { x, y }) => sum + (x - middleX) ** 2 + (y - middleY) ** 2, 0);
}

/** The jump that leaves the pegs closest together. Chance decides between near equals. */
export function gatheringJump(board: Board, rng: Rng): Jump | undefined {
  const jumps = allJumps(board);
  const costs = jumps.map((jump) => spreadOf(toggled(board, [jump])) + fraction(rng));
  return jumps[costs.indexOf(Math.min(...costs))];
}
