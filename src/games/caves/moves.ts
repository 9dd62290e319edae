import type { Direction, Point } from '../../engine/grid.ts';

const WALKS = ['u', 'r', 'd', 'l', 'ur', 'dr', 'dl', 'ul'] as const;
const REACHES = ['U', 'R', 'D', 'L', 'UR', 'DR', 'DL', 'UL'] as const;

export const WAIT = '.';
export const GIVE_UP = 'k';
/** Reaching in no direction, which only ends the stirring of a pot. */
export const FIRE = 'F';
export const MOVES = [...WALKS, ...REACHES, WAIT, GIVE_UP, FIRE] as const;

/** What the player does in one step, as `.bd` replays spell it. Capitals act without walking. */
export type Move = (typeof MOVES)[number];

/** The buttons that walk diagonally where a cave allows that, clockwise from the top right. */
export const DIAGONALS = ['up-right', 'down-right', 'down-left', 'up-left'];

export function moveOf(direction: Direction, reaches = false): Move {
  return (reaches ? direction[0]!.toUpperCase() : direction[0]) as Move;
}

export function isReach(move: Move): boolean {
  return move !== move.toLowerCase();
}

/** An index into `WAYS`. */
export type Way = number;

export const STILL = 0;
/** The four from `UP` are in the order of `DIRECTIONS`. */
export const UP = 1;
export const RIGHT = 2;
export const DOWN = 3;
export const LEFT = 4;
/** Down through a magic wall or slime. */
export const THROUGH = 9;

/** How far each way leads. */
export const WAYS: readonly Point[] = [
  { x: 0, y: 0 },
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: -1 },
  { x: 0, y: 2 },
];

/** Where a move points. Without diagonals, the sideways half of one counts. */
export function wayOf(move: Move, diagonals = false): Way {
  const letters = move.toLowerCase().slice(diagonals ? 0 : -1);
  return (WALKS as readonly string[]).indexOf(letters) + UP;
}

export function reverse(way: Way): Way {
  return ((way - UP) ^ 2) + UP;
}
