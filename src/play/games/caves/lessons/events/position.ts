import { Problem } from '../../../../../engine/message.ts';
import type { Move } from '../../../../../games/caves/moves.ts';

export const GRID = { width: 5, height: 5 };
/** The cell that the questions are about. */
export const MARKED = 12;

/** What can be drawn, in the game's symbols. The monster's are its four headings. */
export const THINGS = {
  space: ' ',
  earth: '.',
  stone: 'r',
  explosive: '!',
  monster: 'bBcC',
  player: '@',
};
export type Thing = keyof typeof THINGS;
export const THING_NAMES = Object.keys(THINGS) as Thing[];

export interface Drawing {
  readonly cells: string;
  /** What the player does. */
  readonly move: Move;
}

/** Each step has a drawing of its own. */
export const STEPS = ['stone', 'monster', 'tie', 'blast', 'draw'] as const;
export type Position = readonly Drawing[];

export function thingOf(symbol: string): Thing {
  return THING_NAMES.find((thing) => THINGS[thing].includes(symbol))!;
}

/** A thing that is drawn again is rubbed out, but a monster turns. There is only one player. */
export function drawnOn(drawing: Drawing, cell: number, thing: Thing): Drawing {
  const symbols = THINGS[thing];
  const at = symbols.indexOf(drawing.cells[cell]!);
  const symbol = thing === 'monster' ? symbols[(at + 1) % 4]! : at < 0 ? symbols : THINGS.space;
  const cells = thing === 'player' ? drawing.cells.replace(symbols, THINGS.space) : drawing.cells;
  return { ...drawing, cells: cells.slice(0, cell) + symbol + cells.slice(cell + 1) };
}

export function write(position: Position): string {
  const text = position.map(({ cells, move }) => cells + move).join('-');
  return text.replaceAll(' ', '_').replaceAll('!', 'N').replaceAll('@', 'P');
}

export function read(text: string): Position {
  const parts = text.split('-');
  if (parts.length !== STEPS.length || !parts.every((part) => /^[_.rNbBcCP]{25}[urdl]$/.test(part)))
    throw new Problem('position-damaged');
  return parts.map((part) => {
    const cells = part.slice(0, -1).replaceAll('_', ' ').replaceAll('N', '!').replaceAll('P', '@');
    if (cells.indexOf('@') !== cells.lastIndexOf('@')) throw new Problem('two-players');
    return { cells, move: part.at(-1) as Move };
  });
}
