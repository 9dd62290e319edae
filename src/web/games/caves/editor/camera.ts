import { signal } from '@preact/signals-core';
import type { Grid, Point } from '../../../../engine/grid.ts';
import { clamp } from '../../../../games/caves/editor/shapes.ts';

const MAX_CELL_SIZE = 72;
const MARGIN = 8;

/** The editor's pan and zoom. Lengths are in device pixels. */
export class Camera {
  /** The position of the cave's top left corner, and the size of a cell before rounding. */
  readonly #view = signal({ x: 0, y: 0, zoom: 1 });
  #cave: Grid = { width: 1, height: 1 };
  #viewport: Grid = { width: 0, height: 0 };
  #pixelRatio = 1;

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
    return this.size <= this.#minSize;
  }

  get isClosest(): boolean {
    return this.#view.value.zoom >= this.#maxSize;
  }

  get #maxSize(): number {
    return Math.round(MAX_CELL_SIZE * this.#pixelRatio);
  }

  get #minSize(): number {
    const fits = (side: keyof Grid): number => this.#viewport[side] / this.#cave[side];
    return clamp(Math.floor(Math.min(fits('width'), fits('height'))), 1, this.#maxSize);
  }

  /** Updates the cave and viewport sizes. A cave that was fully visible stays fully visible. */
  frame(cave: Grid, viewport: Grid, pixelRatio: number): void {
    const { isWhole } = this;
    this.#cave = cave;
    this.#viewport = viewport;
    this.#pixelRatio = pixelRatio;
    this.zoom(isWhole ? 0 : 1);
  }

  cellAt({ x, y }: Point): Point {
    return { x: Math.floor((x - this.x) / this.size), y: Math.floor((y - this.y) / this.size) };
  }

  centreOf({ x, y }: Point): Point {
    return { x: this.x + (x + 0.5) * this.size, y: this.y + (y + 0.5) * this.size };
  }

  /** Zooms around the point `about`. A factor of 0 shows the whole cave. */
  zoom(
    factor: number,
    about: Point = { x: this.#viewport.width / 2, y: this.#viewport.height / 2 },
  ): void {
    const before = this.size;
    this.#view.value = {
      ...this.#view.value,
      zoom: clamp(this.#view.value.zoom * factor, this.#minSize, this.#maxSize),
    };
    const growth = this.size / before - 1;
    this.pan((this.x - about.x) * growth, (this.y - about.y) * growth);
  }

  pan(dx: number, dy: number): void {
    const [x, y] = [
      this.#clampOffset(this.x + dx, 'width'),
      this.#clampOffset(this.y + dy, 'height'),
    ];
    this.#view.value = { ...this.#view.value, x, y };
  }

  /** Pans just far enough to show a cell and its neighbours. */
  reveal(cell: Point): void {
    const { x, y } = this.centreOf(cell);
    const reach = this.size * 1.5;
    const { width, height } = this.#viewport;
    this.pan(clamp(x, reach, width - reach) - x, clamp(y, reach, height - reach) - y);
  }

  #clampOffset(corner: number, side: keyof Grid): number {
    const spare = this.#viewport[side] - this.#cave[side] * this.size;
    const margin = MARGIN * this.#pixelRatio;
    return Math.round(spare >= 0 ? spare / 2 : clamp(corner, spare - margin, margin));
  }
}
