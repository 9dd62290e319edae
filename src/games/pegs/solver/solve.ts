import type { SearchContext } from '../../../engine/search.ts';
import { type Board, countPegs, type Jump, toggled } from '../board.ts';
import { Effort, runWatched, type Search } from './effort.ts';
import { type Proof, Solver, type Verdict } from './solver.ts';

const FEWEST_SHARE = 0.05;

export interface Solution {
  readonly verdict: Verdict['verdict'];
  readonly proof?: Proof;
  /** The solution, or else the way to the fewest pegs that were found, wherever they stand. */
  readonly jumps: readonly Jump[];
}

function* search(board: Board, effort: Effort, finish: number | undefined): Search<Solution> {
  const solver = new Solver(board);
  const forFewest = effort.part(FEWEST_SHARE);
  const found = yield* solver.judge(board, effort.part(1 - FEWEST_SHARE), finish);
  if (found.verdict === 'solved') return found;
  const enough = found.verdict === 'impossible' && finish === undefined ? 2 : 1;
  const jumps = yield* solver.longestLine(board, forFewest, enough);
  const end = toggled(board, jumps);
  const isSolved = countPegs(end) === 1 && (finish === undefined || end.holes[finish] === 'peg');
  return isSolved ? { verdict: 'solved', jumps } : { ...found, jumps };
}

/** Plays any board down to one peg: in the hole `finish`, or else anywhere. */
export function solve(
  board: Board,
  searchContext: SearchContext,
  { finish, limit }: { finish?: number | undefined; limit: number },
): Promise<Solution> {
  const effort = new Effort(limit);
  return runWatched(search(board, effort, finish), effort, searchContext, { id: 'seeking' });
}
