import type { Grid, Point } from '../../../engine/grid.ts';
import type { Table } from '../../../games/rex/tables.ts';

/** The width of the rails, in the table's units. */
export const RAIL = 24;
/** The space left behind the cue spot, so that the cue is visible even when pulled far back. */
const CUE_ROOM = 96;

/**
 * The space that the shot result and the gauge need, in pixels, beside or above and below the
 * table.
 */
const NEWS = { width: 140, height: 88 };
const GAUGE = { width: 110, height: 64 };

/** With less space than this above and below the table, the shot result uses smaller text. */
const TIGHT_THRESHOLD = 250;

export interface Layout extends Grid {
  /** A long table on a wide screen is rotated 90°, with the player's end on the left. */
  readonly isTurned: boolean;
  readonly isStacked: boolean;
  readonly isTight: boolean;
  /** Pixels per table unit. */
  readonly scale: number;
  /** Free space below the table, in pixels. */
  readonly cueRoom: number;
}

/** The arrangement in which the table is largest. Its size includes the rails. */
export function layoutOf(table: Table, room: Grid, isOver: boolean): Layout {
  const isTurned = table.height > table.width && room.width > room.height;
  const width = (isTurned ? table.height : table.width) + 2 * RAIL;
  const height = (isTurned ? table.width : table.height) + 2 * RAIL;
  const behind = table.height + RAIL - table.cueSpot.y;
  const gauge = isOver ? { width: 0, height: 0 } : GAUGE;
  const spare =
    isTurned || isOver ? 0 : Math.max(0, CUE_ROOM - behind) * (room.height < 400 ? 0.6 : 1);
  const beside = Math.min(
    (room.width - NEWS.width - gauge.width) / width,
    room.height / (height + spare),
  );
  const stacked = Math.min(
    room.width / width,
    (room.height - NEWS.height - gauge.height) / (height + spare),
  );
  const scale = Math.max(0, beside, stacked);
  const isStacked = stacked > beside;
  const isTight = isStacked && room.height - (height + spare) * scale < TIGHT_THRESHOLD;
  return { width, height, isTurned, isStacked, isTight, scale, cueRoom: spare * scale };
}

/** Converts a pixel position in the drawn table to table coordinates. */
export function locate(table: Table, { isTurned, scale }: Layout, { x, y }: Point): Point {
  const [across, down] = [x / scale - RAIL, y / scale - RAIL];
  return isTurned ? { x: down, y: table.height - across } : { x: across, y: down };
}
