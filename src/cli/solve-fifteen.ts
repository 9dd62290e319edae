import { type Command, Option } from 'commander';
import { boardsIn } from '../games/fifteen/board-text.ts';
import { BLANK, faultOf, gridOf, isSolvable, type Tiles, turned } from '../games/fifteen/board.ts';
import type { Solution } from '../games/fifteen/solver/index.ts';
import { messages, print, printJson } from './output.ts';
import { addPuzzle, type Solving } from './solving.ts';

/** With at least this many boards, the large tables are built up front. */
const MANY_BOARDS = 50;
const LETTERS_IN_LINE = /.{1,40}/g;
const LETTERS_IN_WORD = /.{5}(?!$)/g;

/** Where the gap is on a solved board. */
type Goal = 'first' | 'last';

/** Converts a board for the solver, which always aims for the gap in the last cell. */
function toSolverBoard(tiles: Tiles, goal: Goal): Tiles {
  return goal === 'first' ? turned(tiles) : tiles;
}

function hasManyLargeBoards(lines: readonly string[], goal: Goal): boolean {
  let [read, large] = [0, 0];
  for (const found of boardsIn(lines)) {
    if ('tiles' in found && found.tiles.length > 9 && !faultOf(toSolverBoard(found.tiles, goal)))
      large++;
    if (large === MANY_BOARDS || ++read === 4 * MANY_BOARDS) break;
  }
  return large === MANY_BOARDS;
}

/** Where the blank goes: U, D, L or R for each move. */
function lettersOf(tiles: Tiles, cells: readonly number[]): string {
  const letter = (step: number): string =>
    step < -1 ? 'U' : step > 1 ? 'D' : step < 0 ? 'L' : 'R';
  return cells.map((cell, at) => letter(cell - (cells[at - 1] ?? tiles.indexOf(BLANK)))).join('');
}

function printSolution(
  { json, messages }: Solving,
  line: number,
  tiles: Tiles,
  solution: Solution,
): void {
  const { cells, isShortest: optimal } = solution;
  const moves = lettersOf(tiles, cells);
  if (json) return printJson({ moves, optimal, length: moves.length, line });
  const { width } = gridOf(tiles);
  const words = (moves.match(LETTERS_IN_LINE) ?? []).map((l) => l.replace(LETTERS_IN_WORD, '$& '));
  print(
    messages.text(optimal ? 'solved-shortest' : 'solved-steady', {
      line: String(line),
      moves: moves.length,
    }),
  );
  for (let row = 0; row < Math.max(width, words.length); row++) {
    const numbers = tiles
      .slice(row * width, (row + 1) * width)
      .map((tile) => String(tile || '.').padStart(3));
    print(`${numbers.join('').padEnd(3 * width)}   ${words[row] ?? ''}`.trimEnd());
  }
  print();
}

async function solveAll(solving: Solving, { goal }: { goal: Goal }): Promise<void> {
  const { Solver } = await import('../games/fifteen/solver/index.ts');
  const solver = new Solver();

  const solveOne = async (line: number, tiles: Tiles): Promise<void> => {
    const fault = faultOf(tiles);
    if (fault && fault.id !== 'board-unsolvable') return solving.reportUnreadable(line, fault);
    const board = toSolverBoard(tiles, goal);
    if (!isSolvable(board)) {
      const id = isSolvable(turned(board)) ? `board-not-for-${goal}` : 'board-unsolvable';
      return solving.reportUnanswered(line, { id });
    }
    const solution = await solving.watch((searchContext) => solver.solve(board, searchContext));
    const cells = solution.cells.map((cell) => (goal === 'first' ? tiles.length - 1 - cell : cell));
    printSolution(solving, line, tiles, { ...solution, cells });
  };

  if (hasManyLargeBoards(solving.lines, goal))
    await solving.watch((searchContext) => solver.prepare(searchContext, 'large'));
  for (const found of boardsIn(solving.lines)) {
    const { line } = found;
    if ('heading' in found) solving.remark(line, { id: 'puzzle-heading' });
    else if ('fault' in found) solving.reportUnreadable(line, found.fault);
    else await solveOne(line, found.tiles);
  }
}

export function addSolveFifteen(solve: Command): void {
  addPuzzle(solve, 'fifteen', solveAll).addOption(
    new Option('--goal <gap>', messages.text('command-solve-fifteen.goal'))
      .choices(['last', 'first'])
      .default('last'),
  );
}
