import type { Grid, Point } from '../../../engine/grid.ts';
import type { Table } from '../../../games/rex/tables.ts';
import type { Area } from '../../canvas.ts';

/** The width of a rail, in table units. It is drawn at least one pixel wide. */
const RAIL = 14;
/** The space left behind the player's end, so that the cue is visible. */
const CUE_ROOM = 36;

/** Maps table coordinates to an area's pixels. A pixel is one column wide and half a row high. */
export class TableProjection {
  /** A long table in a wide area is rotated 90°, with the player's end on the left. */
  readonly isTurned: boolean;
  /** Pixels per table unit. */
  readonly scale: number;
  readonly rail: number;
  /** The cloth, in pixels. */
  readonly cloth: Point & Grid;
  /** The size of the drawn table, in columns and rows. */
  readonly size: Grid;
  readonly #table: Table;

  constructor(table: Table, room: Grid) {
    this.#table = table;
    this.isTurned = table.height > table.width && room.width > 2 * room.height;
    const [across, down] = this.isTurned
      ? [table.height, table.width]
      : [table.width, table.height];
    const [behindX, behindY] = this.isTurned ? [CUE_ROOM / 2, 0] : [0, CUE_ROOM];
    const fit = (rail: number): number =>
      Math.min(
        (room.width - 2 * rail) / (across + behindX),
        (2 * room.height - 2 * rail) / (down + behindY),
      );
    this.rail = Math.max(1, Math.round(RAIL * fit(1)));
    // An odd width in pixels puts the table's centre line through the middle of a pixel.
    const pixels = 2 * Math.floor((table.width * fit(this.rail) - 1) / 2) + 1;
    this.scale = pixels / table.width;
    const [width, height] = [Math.round(across * this.scale), Math.round(down * this.scale)];
    const x = this.rail + Math.floor(behindX * this.scale);
    this.cloth = { x, y: this.rail, width, height };
    this.size = {
      width: x + width + this.rail,
      height: Math.min(room.height, Math.ceil((height + 2 * this.rail + behindY * this.scale) / 2)),
    };
  }

  /** Converts a point on the table to pixels. */
  project({ x, y }: Point): Point {
    const [across, down] = this.isTurned ? [this.#table.height - y, x] : [x, y];
    return { x: this.cloth.x + across * this.scale, y: this.cloth.y + down * this.scale };
  }

  /** Converts pixels to a point on the table. */
  locate({ x, y }: Point): Point {
    const [across, down] = [(x - this.cloth.x) / this.scale, (y - this.cloth.y) / this.scale];
    return this.isTurned ? { x: down, y: this.#table.height - across } : { x: across, y: down };
  }

  /** The area for text of this width, centred on a point as nearly as possible. */
  placeOf(area: Area, at: Point, width: number): Area {
    const { x, y } = this.project(at);
    return area.part(Math.round(x - width / 2), Math.floor(y / 2), width);
  }
}
