import { Problem } from '../../../../../engine/message.ts';
import { allJumps, type Board } from '../../../../../games/pegs/board.ts';
import type { Lesson } from '../../../../lessons/lesson.ts';
import { boardOf, HOPELESS, PUZZLES } from './boards.ts';
import { counting, proving } from './colours.ts';
import { exercise } from './exercise.ts';
import { BACK, backtrack, explore, keyOf, type Scene } from './tree.ts';

export const MAX_MOVES = 300;

export interface Position {
  /** The board of the first four steps. */
  readonly board: Board;
  /** The pupil's moves on it, in two of those. */
  readonly play: string;
  readonly colours: string;
  readonly proof: Board;
}

/** The colours are of no interest on a board without a jump. */
const withJumps = (board: Board): Board => (allJumps(board).length > 0 ? board : PUZZLES[0]!);

function write({ board, proof, play, colours }: Position): string {
  return [keyOf(board), keyOf(proof), play, colours].join('_');
}

function read(text: string): Position {
  const parts = text.split('_');
  const [pegs = '', proof = '', play = '', colours = ''] = parts;
  if (parts.length !== 4) throw new Problem('position-damaged');
  const board = boardOf(pegs);
  if (play.length > MAX_MOVES) throw new Problem('too-many-moves', { count: MAX_MOVES });
  if (!explore(board, play) || colours.includes(BACK) || !explore(withJumps(board), colours))
    throw new Problem('moves-impossible');
  return { board, play, colours, proof: boardOf(proof) };
}

const triedIn = ({ tree }: Scene): number => tree!.size;
const holesIn = ({ colouring }: Scene): number => colouring!.finishes!.length;

function countsChanged({ colouring }: Scene): number {
  const [before, after = before] = colouring!.counts;
  return before!.filter((count, colour) => count !== after![colour]).length;
}

export const lesson: Lesson<Position, Scene> = {
  start: { board: PUZZLES[0]!, play: '', colours: '', proof: HOPELESS },
  write,
  read,
  steps: [
    { id: 'play', trace: ({ board, play }) => explore(board, play)! },
    {
      id: 'search',
      pace: [1000, 70],
      trace: ({ board }) => backtrack(board, false),
      guess: { choices: [10, 40, 120, 500], answer: triedIn },
      figures: (end) => ({ tried: triedIn(end), outcome: end.outcome! }),
    },
    {
      id: 'memory',
      pace: [700, 130],
      trace: ({ board }) => backtrack(board, true),
      values: ({ board }) => ({ before: triedIn(backtrack(board, false).at(-1)!.scene) }),
      guess: { choices: [10, 50, 110], answer: triedIn },
      figures: (end) => ({
        tried: triedIn(end),
        known: end.tree!.tries.filter(({ kind }) => kind === 'known').length,
      }),
    },
    {
      id: 'colours',
      pace: [1500, 1100],
      trace: ({ board, colours }) => counting(withJumps(board), colours),
      guess: { choices: [1, 2, 3], answer: countsChanged },
    },
    {
      id: 'proof',
      pace: [1800, 1800],
      trace: ({ proof }) => proving(proof),
      guess: { choices: ['maybe', 'no'], answer: (end) => (holesIn(end) > 0 ? 'maybe' : 'no') },
      figures: (end) => ({ holes: holesIn(end) }),
    },
    {
      id: 'code',
      pace: [700, 350],
      trace: () => [{ scene: { board: PUZZLES[0]! }, say: { id: 'say-unchecked' } }],
      values: () => ({ boards: PUZZLES.length }),
      exercise,
    },
  ],
};
