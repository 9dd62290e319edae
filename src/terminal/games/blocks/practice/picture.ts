import type { Grid, Point } from '../../../../engine/grid.ts';
import { covers, type Page, signAt } from '../../../../games/blocks/fumen/page.ts';
import { SIGNS } from '../../../../games/blocks/position.ts';
import type { Area } from '../../../canvas.ts';
import { drawTiles, EMPTY, HINTED, type Tile, tileOf } from '../tiles.ts';

export const CELL: Grid = { width: 2, height: 1 };

/** Fills an area with the rows of a page, from row `lowest` up. */
export function drawPage(area: Area, page: Page, lowest = 0): void {
  const tileAt = (cell: Point): Tile => {
    const colour = SIGNS.indexOf(signAt(page, cell));
    return covers(page, cell) ? HINTED : colour > 0 ? tileOf(colour) : EMPTY;
  };
  drawTiles(area, CELL, (x, y) => tileAt({ x, y: y + lowest }));
}
