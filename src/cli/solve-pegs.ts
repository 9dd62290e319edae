import { type Command, InvalidArgumentError } from 'commander';
import { type Board, countPegs, holeNamed, nameOf, toggled } from '../games/pegs/board.ts';
import { drawDiagram, readDiagrams } from '../games/pegs/diagram.ts';
import { actionOf } from '../games/pegs/rules.ts';
import type { Solution } from '../games/pegs/solver/solve.ts';
import { messages, print, printJson, wholeNumber } from './output.ts';
import { addPuzzle, type Solving } from './solving.ts';

const MILLION = 1_000_000;
const DEFAULT_EFFORT = 50;
const MAX_EFFORT = 2000;
const JUMPS_PER_LINE = 10;

interface Options {
  finish?: string;
  effort: number;
  asDrawn?: boolean;
  peg?: string;
}

function holeName(text: string): string {
  if (/^[a-z][1-9]\d?$/i.test(text)) return text.toLowerCase();
  throw new InvalidArgumentError(messages.text('not-a-hole'));
}

function oneCharacter(text: string): string {
  if (/^\S$/u.test(text)) return text;
  throw new InvalidArgumentError(messages.text('not-a-sign'));
}

function printSolution(solving: Solving, line: number, board: Board, solution: Solution): void {
  const { verdict, proof } = solution;
  const jumps = solution.jumps.map((jump) => actionOf(board, jump));
  const finalBoard = toggled(board, solution.jumps);
  const left = countPegs(finalBoard);
  if (solving.json) return printJson({ line, verdict, jumps, left, proof });

  const { text } = solving.messages;
  const values = {
    line: String(line),
    left,
    hole: nameOf(finalBoard, finalBoard.holes.indexOf('peg')),
  };
  print(text(`diagram-${verdict}`, { ...values, proof: proof ?? '' }));
  for (const row of drawDiagram(board)) print(`  ${row}`);
  if (verdict !== 'solved') print(text('diagram-fewest', values));
  for (let first = 0; first < jumps.length; first += JUMPS_PER_LINE)
    print(`  ${jumps.slice(first, first + JUMPS_PER_LINE).join(' ')}`);
  print();
}

async function solveAll(solving: Solving, options: Options): Promise<void> {
  const { solve } = await import('../games/pegs/solver/solve.ts');
  for (const diagram of readDiagrams(solving.lines, options)) {
    const { line } = diagram;
    if ('note' in diagram) {
      solving.remark(line, diagram.note);
      continue;
    }
    if ('fault' in diagram) {
      solving.reportUnreadable(line, diagram.fault);
      continue;
    }
    const { board } = diagram;
    const finish = holeNamed(board, options.finish ?? '');
    if (options.finish && finish === undefined) {
      solving.reportUnanswered(line, { id: 'no-such-hole', values: { hole: options.finish } });
      continue;
    }
    const limit = options.effort * MILLION;
    printSolution(
      solving,
      line,
      board,
      await solving.watch((searchContext) => solve(board, searchContext, { finish, limit })),
    );
  }
}

export function addSolvePegs(solve: Command): void {
  const { text } = messages;
  addPuzzle(solve, 'pegs', solveAll)
    .option('--finish <hole>', text('command-solve-pegs.finish'), holeName)
    .option(
      '--effort <millions>',
      text('command-solve-pegs.effort'),
      wholeNumber(1, MAX_EFFORT),
      DEFAULT_EFFORT,
    )
    .option('--peg <sign>', text('command-solve-pegs.peg'), oneCharacter)
    .option('--as-drawn', text('command-solve-pegs.as-drawn'));
}
