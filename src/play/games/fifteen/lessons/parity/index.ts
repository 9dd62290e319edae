import { Problem } from '../../../../../engine/message.ts';
import { BLANK, isSolved, type Tiles } from '../../../../../games/fifteen/board.ts';
import type { Lesson } from '../../../../lessons/lesson.ts';
import { BESIDE, readTiles, SOLVED, swapped, writeTiles } from '../boards.ts';
import { BOARDS, exercise } from './exercise.ts';
import {
  counting,
  frameOf,
  parityOf,
  type Scene,
  sceneOf,
  sliding,
  solving,
  sumOf,
  swapping,
  verdictFrame,
} from './traces.ts';

/** The most cells in a list of moves. */
export const MAX_CELLS = 300;

export interface Position {
  readonly puzzle: Tiles;
  /** The board that is counted. The swaps and the slides start from it. */
  readonly count: Tiles;
  readonly swap: readonly number[];
  readonly slide: readonly number[];
  readonly verdict: Tiles;
}

const PUZZLE = swapped(SOLVED, 13, 14);
const COUNTED = [1, 2, 6, 3, 5, 4, 7, 8, 12, 9, 10, 11, 13, 14, 15, BLANK];

const writeCells = (cells: readonly number[]): string =>
  cells.map((cell) => cell.toString(16)).join('');

function readCells(text: string): number[] {
  if (!/^[\da-f]+$/.test(text)) throw new Problem('position-damaged');
  if (text.length > MAX_CELLS) throw new Problem('too-many-moves');
  return Array.from(text, (digit) => Number.parseInt(digit, 16));
}

function write({ puzzle, count, verdict, swap, slide }: Position): string {
  return [...[puzzle, count, verdict].map(writeTiles), ...[swap, slide].map(writeCells)].join('_');
}

function read(text: string): Position {
  const parts = text.split('_');
  if (parts.length !== 5) throw new Problem('position-damaged');
  const [puzzle = [], count = [], verdict = []] = parts.slice(0, 3).map(readTiles);
  const [swap = [], slide = []] = parts.slice(3).map(readCells);
  const gap = count.indexOf(BLANK);
  const canSwap = swap.every((cell, at) => cell !== gap && cell !== (swap[at ^ 1] ?? cell));
  const canSlide = slide.every((cell, at) => BESIDE[slide[at - 1] ?? gap]!.includes(cell));
  if (!canSwap || !canSlide) throw new Problem('moves-impossible');
  return { puzzle, count, verdict, swap, slide };
}

/** How often a history has gone from odd to even, or back. */
function flipsIn({ history }: Scene): number {
  return history.slice(1).filter((count, at) => (count - history[at]!) % 2 !== 0).length;
}

const howOften = {
  choices: ['always', 'sometimes', 'never'],
  answer: (end: Scene) =>
    flipsIn(end) === 0 ? 'never' : flipsIn(end) === end.history.length - 1 ? 'always' : 'sometimes',
};
const flipFigures = (end: Scene): { flips: number; moves: number } => ({
  flips: flipsIn(end),
  moves: end.history.length - 1,
});

export const lesson: Lesson<Position, Scene> = {
  start: {
    puzzle: PUZZLE,
    count: COUNTED,
    swap: [0, 1, 2, 5, 8, 11, 3, 6, 12, 14, 0, 4],
    slide: [14, 10, 9, 5, 1, 2, 6, 7, 11, 15],
    verdict: swapped(PUZZLE, 0, 1),
  },
  write,
  read,
  steps: [
    {
      id: 'puzzle',
      trace({ puzzle }) {
        const home = puzzle.filter((tile, cell) => tile === cell + 1).length;
        return [frameOf(sceneOf(puzzle), 'say-home', { home })];
      },
    },
    {
      id: 'count',
      pace: [800, 450],
      trace: ({ count }) => counting(count),
      guess: { choices: [3, 7, 12, 20], answer: ({ inversions }) => inversions.length },
      figures: ({ inversions }) => ({ pairs: inversions.length }),
    },
    {
      id: 'swap',
      pace: [1400, 1100],
      trace: ({ count, swap }) => swapping(count, swap),
      guess: howOften,
      figures: flipFigures,
    },
    {
      id: 'slide',
      pace: [1500, 800],
      trace: ({ count, slide }) => sliding(count, slide),
      guess: howOften,
      figures: flipFigures,
    },
    {
      id: 'verdict',
      pace: [1200, 130],
      trace: ({ verdict }) => [frameOf(sceneOf(verdict), 'say-sum')],
      longTrace: ({ verdict }, show) => solving(verdict).forEach((frame) => show(frame)),
      values: () => ({ sum: sumOf(PUZZLE) }),
      guess: { choices: ['yes', 'no'], answer: ({ tiles }) => (isSolved(tiles) ? 'yes' : 'no') },
      figures: ({ tiles, moves }) => ({ parity: parityOf(sumOf(tiles)), moves: moves.length }),
    },
    {
      id: 'code',
      pace: [700, 120],
      trace: () => [verdictFrame(PUZZLE)],
      values: () => ({ boards: BOARDS }),
      exercise,
    },
  ],
};
