import type { Point } from '../../../engine/grid.ts';
import { tileOf } from './tiles.ts';

/** Draws on a well's canvas in cells, with y upward from the floor. */
export class Painter {
  readonly context: CanvasRenderingContext2D;
  /** The side of a cell, in device pixels. */
  readonly size: number;

  constructor(context: CanvasRenderingContext2D, columns: number) {
    this.context = context;
    this.size = Math.max(1, Math.round(context.canvas.width / columns));
  }

  /** Converts a height in the well to a canvas y coordinate. */
  level(y: number): number {
    return Math.round(this.context.canvas.height - y * this.size);
  }

  tile(tint: number, x: number, y: number): void {
    this.context.drawImage(tileOf(tint, this.size), Math.round(x * this.size), this.level(y + 1));
  }

  box(fill: string | CanvasGradient, alpha: number, { x, y }: Point, width = 1, height = 1): void {
    const { context, size } = this;
    context.globalAlpha = alpha;
    context.fillStyle = fill;
    context.fillRect(x * size, this.level(y + height), width * size, height * size);
    context.globalAlpha = 1;
  }

  label(fill: string, text: string, { x, y }: Point): void {
    const { context, size } = this;
    context.fillStyle = fill;
    context.font = `700 ${0.7 * size}px system-ui`;
    context.textAlign = 'center';
    context.fillText(text, (x + 0.5) * size, this.level(y + 0.25));
  }

  /** A line across the well. */
  rule(stroke: string, y: number, isDashed = false): void {
    this.#stroke(`M0 ${this.level(y)}H${this.context.canvas.width}`, stroke, isDashed);
  }

  /** Draws one outline around a group of cells. */
  outline(stroke: string, cells: readonly Point[], isDashed = false): void {
    const { size } = this;
    const path = cells.flatMap(({ x, y }) => {
      const corner = `M${x * size} ${this.level(y + 1)}`;
      const edge = (right: number, up: number, line: string): string[] =>
        cells.some((other) => other.x === x + right && other.y === y + up) ? [] : [corner + line];
      return [
        ...edge(0, 1, `h${size}`),
        ...edge(-1, 0, `v${size}`),
        ...edge(0, -1, `m0 ${size}h${size}`),
        ...edge(1, 0, `m${size} 0v${size}`),
      ];
    });
    this.#stroke(path.join(''), stroke, isDashed);
  }

  #stroke(path: string, stroke: string, isDashed: boolean): void {
    const { context, size } = this;
    context.strokeStyle = stroke;
    context.lineWidth = 2 * Math.max(0.5, Math.round(size / 30));
    context.lineCap = 'round';
    context.setLineDash(isDashed ? [size / 7, size / 5.25] : []);
    context.stroke(new Path2D(path));
  }
}
