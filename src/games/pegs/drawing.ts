// A board that a player draws, and what keeps it from being played.
import { range } from '../../engine/grid.ts';
import { Problem } from '../../engine/message.ts';
import { checked } from '../../engine/schema.ts';
import { type Board, cellsWith, MOST_SIDE, rowsOf, SIGNS } from './board.ts';
import { drawnSetup, rules, type Setup } from './rules.ts';

/** The setup that plays a board, centred in the least square. Throws a Problem if it cannot be played. */
export function setupOfDrawing(board: Board): Setup {
  const cells = cellsWith(board, 'peg', 'empty');
  if (cells.length === 0) throw new Problem('board-no-jump');
  const columns = cells.map((cell) => cell % board.width);
  const [left, right] = [Math.min(...columns), Math.max(...columns) + 1];
  const [top, bottom] = [cells[0]!, cells.at(-1)!].map((cell) => Math.floor(cell / board.width));
  const used = rowsOf(board)
    .slice(top, bottom! + 1)
    .map((row) => row.slice(left, right));
  const side = Math.max(used.length, right - left);
  if (side > MOST_SIDE) throw new Problem('board-too-large', { most: MOST_SIDE });
  const indent = SIGNS.none.repeat((side - (right - left)) >> 1);
  const above = (side - used.length) >> 1;
  const rows = range(side).map((y) => (indent + (used[y - above] ?? '')).padEnd(side, SIGNS.none));
  return checked(rules.setup, drawnSetup(rows));
}
