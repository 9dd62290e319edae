import { range } from '../../../engine/grid.ts';
import { pick, type Rng } from '../../../engine/random.ts';
import {
  type Board,
  cellsWith,
  fullBoard,
  type Hole,
  jumpsAlong,
  rowsOf,
  toggled,
} from '../board.ts';
import { drawnSetup, type Setup } from '../rules.ts';
import { gradeOf } from './grade.ts';

/** For each grade, the pegs of a puzzle and the `difficulty` that is aimed at. */
export const GRADES = [
  { pegs: 6, difficulty: 3 },
  { pegs: 9, difficulty: 6 },
  { pegs: 12, difficulty: 9 },
  { pegs: 14, difficulty: 13 },
];
const CANDIDATES = 8;
/** A candidate that leads to more is dropped, so that the player does not wait. */
const MOST_POSITIONS = 5000;

/** Plays backward from one peg, so the result can be won. Undefined if it runs out of jumps. */
function grow(pegs: number, rng: Rng): Board | undefined {
  const full = fullBoard('english');
  const last = pick(rng, cellsWith(full, 'peg'));
  const holes = full.holes.map((hole, cell): Hole =>
    hole === 'peg' && cell !== last ? 'empty' : hole,
  );
  const jumps = cellsWith(full, 'peg').flatMap((cell) => jumpsAlong(full, cell));
  let board: Board = { ...full, holes };
  for (const _ of range(pegs - 1)) {
    const now = board.holes;
    const open = jumps.filter(
      ({ from, over, to }) => now[to] === 'peg' && now[over] === 'empty' && now[from] === 'empty',
    );
    if (open.length === 0) return undefined;
    board = toggled(board, [pick(rng, open)]);
  }
  return board;
}

/** Grades a few puzzles, and returns the one that is nearest to the grade's difficulty. */
export function generate(grade: number, rng: Rng): Setup {
  const { pegs, difficulty } = GRADES[grade - 1]!;
  const candidates: { rows: string[]; par: number; miss: number }[] = [];
  while (candidates.length < CANDIDATES) {
    const board = grow(pegs, rng);
    const found = board && gradeOf(board, MOST_POSITIONS);
    if (found)
      candidates.push({
        rows: rowsOf(board),
        par: found.par,
        miss: Math.abs(found.difficulty - difficulty),
      });
  }
  const { rows, par } = candidates.sort((one, other) => one.miss - other.miss)[0]!;
  return { ...drawnSetup(rows), course: { par, grade } };
}
