import { Problem } from '../../../../../engine/message.ts';
import type { Board } from '../../../../../games/pegs/board.ts';

export const SIDE = 4;

/** Reads a square board, row by row, with a 1 for a peg and a 0 for an empty hole. */
export function boardOf(digits: string): Board {
  if (!/^[01]+$/.test(digits)) throw new Problem('position-damaged');
  if (digits.length !== SIDE * SIDE) throw new Problem('board-not-small', { count: digits.length });
  const holes = Array.from(digits, (digit) => (digit === '1' ? 'peg' : 'empty'));
  return { width: SIDE, height: SIDE, holes };
}

/** Each can be won, but not by always making the first jump that there is. */
export const PUZZLES = [
  '1000100111101101',
  '0111010001010011',
  '1000010111011010',
  '0110111000011110',
].map(boardOf);

/** The colours prove that this cannot be won. */
export const HOPELESS = boardOf('1110111011100000');
