import { signal } from '@preact/signals-core';
import type { Grid, Point } from '../../../../engine/grid.ts';
import { clamp } from '../../../../games/caves/editor/shapes.ts';

const LARGEST_CELL = 72;
const MARGIN = 8;

/** The editor's pan and zoom. Lengths are in device pixels. */
export class Camera {
  /** The position of the cave's top left corner, and the size of a cell before rounding. */
  readonly #view = signal({ x: 0, y: 0, zoom: 1 });
  #cave: Grid = { width: 1, height: 1 };
  #room: Grid = { width: 0, height: 0 };
  #density = 1;

  get x(): number {
    return this.#view.value.x;
  }

  get y(): number {
    return this.#view.value.y;
  }

  /** The size of a cell, rounded so that there are no seams between cells. */
  get size(): number {
    return Math.round(this.#view.value.zoom);
  }

  get isWhole(): boolean {
    return this.size <= this.#least;
  }

  get isClosest(): boolean {
    return this.#view.value.zoom >= this.#most;
  }

  get #most(): number {
    return Math.round(LARGEST_CELL * this.#density);
  }

  get #least(): number {
    const fits = (side: keyof Grid): number => this.#room[side] / this.#cave[side];
    return clamp(Math.floor(Math.min(fits('width'), fits('height'))), 1, this.#most);
  }

  /** Updates the cave and viewport sizes. A cave that was fully visible stays fully visible. */
  frame(cave: Grid, room: Grid, density: number): void {
    const { isWhole } = this;
    this.#cave = cave;
    this.#room = room;
    this.#density = density;
    this.zoom(isWhole ? 0 : 1);
  }

  cellAt({ x, y }: Point): Point {
    return { x: Math.floor((x - this.x) / this.size), y: Math.floor((y - this.y) / this.size) };
  }

  centreOf({ x, y }: Point): Point {
    return { x: this.x + (x + 0.5) * this.size, y: this.y + (y + 0.5) * this.size };
  }

  /** Zooms around the point `about`. A factor of 0 shows the whole cave. */
  zoom(factor: number, about: Point = { x: this.#room.width / 2, y: this.#room.height / 2 }): void {
    const before = this.size;
    this.#view.value = {
      ...this.#view.value,
      zoom: clamp(this.#view.value.zoom * factor, this.#least, this.#most),
    };
    const growth = this.size / before - 1;
    this.pan((this.x - about.x) * growth, (this.y - about.y) * growth);
  }

  pan(dx: number, dy: number): void {
    const [x, y] = [this.#held(this.x + dx, 'width'), this.#held(this.y + dy, 'height')];
    this.#view.value = { ...this.#view.value, x, y };
  }

  /** Pans just far enough to show a cell and its neighbours. */
  reveal(cell: Point): void {
    const { x, y } = this.centreOf(cell);
    const reach = this.size * 1.5;
    const { width, height } = this.#room;
    this.pan(clamp(x, reach, width - reach) - x, clamp(y, reach, height - reach) - y);
  }

  #held(corner: number, side: keyof Grid): number {
    const spare = this.#room[side] - this.#cave[side] * this.size;
    const margin = MARGIN * this.#density;
    return Math.round(spare >= 0 ? spare / 2 : clamp(corner, spare - margin, margin));
  }
}
