// Practice and the puzzles are modern games for one, which may start from any position.
import { range } from '../../engine/grid.ts';
import { SIGNS, type StartingPosition, type Task } from './position.ts';
import type { Feat } from './scoring.ts';
import type { Setup } from './setup.ts';
import { plain, type Shape } from './shapes.ts';
import { hasGarbage } from './stack.ts';
import type { Ending, Well } from './well.ts';

/** Whether this is Practice or a puzzle. */
export function isStudy({ gravity }: Setup): boolean {
  return gravity !== undefined;
}

export function isPractice(setup: Setup): boolean {
  return isStudy(setup) && !setup.task;
}

export function shapesIn(letters: string): Shape[] {
  return letters.split('') as Shape[];
}

/** Fills an empty well. A row that is full already is left out. */
export function arrangeWell(well: Well, { rows, held }: StartingPosition): void {
  const { stack } = well;
  const { width } = stack;
  const open = rows.map((row) => row.padEnd(width, '.').slice(0, width));
  open
    .filter((row) => row.includes('.'))
    .reverse()
    .forEach((row, y) => {
      for (const x of range(width).filter((column) => row[column] !== '.')) {
        stack.colours[y * width + x] = SIGNS.indexOf(row[x]!);
        stack.rows[y]! |= 1 << x;
        stack.top = y + 1;
      }
    });
  well.held = held && plain(held);
}

/** How a puzzle ends with the piece that has just locked, if it does. Its full rows are still there. */
export function verdictOf({ aim, pieces }: Task, well: Well, feat: Feat): Ending | undefined {
  const { stack, full } = well;
  const isDone =
    aim === 'dig'
      ? range(stack.top).every((y) => full.includes(y) || !hasGarbage(stack, y))
      : aim === 'perfect'
        ? feat.perfect
        : feat.spin === 'full' && feat.rows >= aim;
  return isDone ? 'goal' : well.pieces >= pieces ? 'spent' : undefined;
}

/** Each piece that is placed is a move, and so is each hold. */
export function movesOf({ entered, piece }: Well): number {
  return entered - Number(piece !== undefined);
}

/** The pieces of the setup's queue that have yet to reach the previews. */
export function unseenPieces({ position, previews }: Setup, { pieces, held }: Well): string {
  const dealt = pieces + Number(held !== undefined && !position?.held) + 1 + previews;
  return position?.queue.slice(dealt) ?? '';
}
