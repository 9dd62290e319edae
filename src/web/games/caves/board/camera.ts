import type { Grid, Point } from '../../../../engine/grid.ts';

/** The range of cell sizes, in CSS pixels. */
const MIN_CELL_SIZE = 28;
const MAX_CELL_SIZE = 72;
/** About this many cells are visible across the shorter side of the screen. */
const VISIBLE_CELLS = 14.5;
/** Cells may shrink to this fraction of their usual size if the whole cave then fits. */
const MIN_FIT_SCALE = 0.74;
/** The camera closes two thirds of its distance from the player in this time. */
const GLIDE_MS = 170;

/** A rectangle of cells. */
export interface Area extends Grid, Point {}

/** How a cave is shown: the size of a cell and of the view, in device pixels. */
export interface Framing extends Grid {
  readonly area: Area;
  readonly size: number;
}

/** `room` is in CSS pixels. A cell is a whole number of device pixels, so that no seams show. */
export function framingOf(area: Area, room: Grid, whole: boolean, pixelRatio: number): Framing {
  const fit = Math.min(room.width / area.width, room.height / area.height, MAX_CELL_SIZE);
  const usual = Math.max(MIN_CELL_SIZE, Math.min(room.width, room.height) / VISIBLE_CELLS);
  const wanted = whole || fit >= usual * MIN_FIT_SCALE ? fit : usual;
  const size = Math.max(1, Math.floor(wanted * pixelRatio));
  return {
    area,
    size,
    width: Math.min(area.width * size, Math.floor(room.width * pixelRatio)),
    height: Math.min(area.height * size, Math.floor(room.height * pixelRatio)),
  };
}

export class Camera {
  #middle: Point = { x: 0, y: 0 };
  #lastTime = 0;
  #size = 0;

  /** Moves smoothly towards a cell, and returns the cave pixel at the view's top left. */
  follow(target: Point, { area, size, ...view }: Framing, now: number): Point {
    // Jump when the zoom changes, so that the miner is visible at once after the whole-cave view.
    const jumps = now < this.#lastTime || size !== this.#size;
    const share = jumps ? 1 : 1 - Math.exp((this.#lastTime - now) / GLIDE_MS);
    this.#lastTime = now;
    this.#size = size;
    const along = (axis: 'x' | 'y', side: 'width' | 'height'): [number, number] => {
      const half = view[side] / size / 2;
      const within = (middle: number): number =>
        Math.max(area[axis] + half, Math.min(area[axis] + area[side] - half, middle));
      const from = within(this.#middle[axis]);
      const middle = from + (within(target[axis] + 0.5) - from) * share;
      return [middle, Math.round((middle - half) * size)];
    };
    const [[x, left], [y, top]] = [along('x', 'width'), along('y', 'height')];
    this.#middle = { x, y };
    return { x: left, y: top };
  }
}
