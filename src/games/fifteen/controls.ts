import { cellAt, DIRECTIONS, isDirection, OPPOSITE } from '../../engine/grid.ts';
import { type Controls, type Input, MARK_KEYS } from '../../engine/input.ts';
import { besideBlank, gridOf, type Tiles, wayTo } from './board.ts';
import type { Fifteen } from './rules.ts';

function cellToSlide(tiles: Tiles, input: Input, prefs: Fifteen['prefs']): number | undefined {
  const grid = gridOf(tiles);
  if (input.kind === 'press' && isDirection(input.button)) {
    return besideBlank(tiles, prefs.arrows === 'blank' ? input.button : OPPOSITE[input.button]);
  }
  if (input.kind === 'point' && input.phase === 'tap') {
    const cell = cellAt(grid, input);
    return cell !== undefined && wayTo(tiles, cell) ? cell : undefined;
  }
  if (input.kind === 'swipe') {
    // A swipe that starts on a tile pushes its whole row; from anywhere else it slides one tile.
    const way = OPPOSITE[input.direction];
    const cell = cellAt(grid, input.from);
    return cell !== undefined && wayTo(tiles, cell) === way ? cell : besideBlank(tiles, way);
  }
  return undefined;
}

export const controls: Controls<Fifteen> = {
  layouts: { solo: [MARK_KEYS] },
  start: () => null,
  mode: (_cursor, { view }) => view.scrambling,
  // Any key stops the scramble, but for the one that undoes the New game which started it.
  acceptsText: (_cursor, character, { view }) => view.scrambling && character !== 'u',

  help: (_cursor, { view, prefs }) =>
    view.scrambling
      ? [{ buttons: ['confirm'], id: 'help-stop' }]
      : [{ buttons: DIRECTIONS, id: `help-move-${prefs.arrows}` }],

  handle(_cursor, input, { view, prefs }) {
    if (!view.scrambling) return { action: cellToSlide(view.tiles, input, prefs) };
    const stops = input.kind === 'point' ? input.phase === 'tap' : input.kind !== 'release';
    return stops ? { action: 'stop' } : {};
  },
};
