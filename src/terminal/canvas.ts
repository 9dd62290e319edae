import type { Grid, Point } from '../engine/grid.ts';
import { type Depth, dimmed, type Style } from './colours.ts';
import type { Mouse } from './input.ts';
import { type Glyph, glyphsOf, shorten, widthOf } from './text.ts';

export interface Cell extends Glyph {
  readonly style: Style;
}

/** What a terminal can show. */
export interface Display {
  readonly depth: Depth;
  readonly ascii: boolean;
}

/** A run of text in one style. With `act` it is clickable. */
export type Span = readonly [
  text: string,
  style?: Style | undefined,
  act?: (() => void) | undefined,
];

export const BLANK: Cell = { text: ' ', width: 1, style: {} };
/** The second column of a wide character. */
const COVERED: Cell = { text: '', width: 0, style: {} };

const FRAMES = { round: '╭╮╰╯─│', square: '┌┐└┘─│', double: '╔╗╚╝═║', heavy: '┏┓┗┛━┃' };

function isBlank({ text, style }: Cell): boolean {
  return text === ' ' && !style.bg && !style.inverse && !style.underline;
}

interface Hotspot {
  readonly area: Area;
  readonly take: (mouse: Mouse) => void;
}

/** One frame of the whole window, with the regions that handle mouse events. */
export class Canvas implements Grid {
  readonly width: number;
  readonly height: number;
  readonly display: Display;
  readonly cells: Cell[];
  hotspots: Hotspot[] = [];
  /** How soon an animation in this frame needs the next frame. */
  nextFrameInMs = Infinity;

  constructor({ width, height }: Grid, display: Display) {
    this.width = width;
    this.height = height;
    this.display = display;
    this.cells = Array<Cell>(width * height).fill(BLANK);
  }

  get whole(): Area {
    return new Area(this, 0, 0, this.width, this.height);
  }

  /** The bounding box of all non-blank cells. */
  get extent(): Area {
    let [left, top, right, bottom] = [this.width, this.height, 0, 0];
    this.cells.forEach((cell, at) => {
      if (isBlank(cell)) return;
      const [x, y] = [at % this.width, Math.floor(at / this.width)];
      [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
      [top, bottom] = [Math.min(top, y), y + 1];
    });
    return new Area(this, left, top, Math.max(0, right - left), Math.max(0, bottom - top));
  }

  /** Dims everything drawn so far. */
  dim(): void {
    const styles = new Map<Style, Style>();
    this.cells.forEach((cell, at) => {
      if (cell === COVERED || isBlank(cell)) return;
      if (!styles.has(cell.style)) styles.set(cell.style, dimmed(cell.style));
      this.cells[at] = { ...cell, style: styles.get(cell.style)! };
    });
  }

  set(x: number, y: number, cell: Cell): void {
    if (x < 0 || y < 0 || x + cell.width > this.width || y >= this.height) return;
    const { cells } = this;
    const at = y * this.width + x;
    // Overwriting half of a wide character erases its other half.
    if (cells[at] === COVERED) cells[at - 1] = BLANK;
    if (cells[at + cell.width] === COVERED) cells[at + cell.width] = BLANK;
    cells[at] = cell;
    if (cell.width === 2) cells[at + 1] = COVERED;
  }

  setRow(x: number, y: number, count: number, cell: Cell): void {
    const [from, to] = [Math.max(0, x), Math.min(this.width, x + count)];
    if (from >= to || y < 0 || y >= this.height) return;
    // Only the ends can cut a wide character in half.
    this.set(from, y, cell);
    this.set(to - 1, y, cell);
    this.cells.fill(cell, y * this.width + from, y * this.width + to);
  }
}

/** A rectangle of a canvas, with its own origin. Drawing is clipped to it. */
export class Area implements Grid {
  readonly canvas: Canvas;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;

  constructor(canvas: Canvas, left: number, top: number, width: number, height: number) {
    this.canvas = canvas;
    this.left = left;
    this.top = top;
    this.width = width;
    this.height = height;
  }

  /** Without colour, shapes alone must carry the meaning. */
  get hasColour(): boolean {
    return this.canvas.display.depth > 1;
  }

  /** Whether coloured block characters can be used as pixels. */
  get hasBlockColour(): boolean {
    return this.hasColour && !this.canvas.display.ascii;
  }

  part(x: number, y: number, width: number, height = 1): Area {
    return new Area(this.canvas, this.left + x, this.top + y, width, height);
  }

  inset(across: number, down = across): Area {
    return this.part(across, down, this.width - 2 * across, this.height - 2 * down);
  }

  centred(width: number, height: number): Area {
    return this.part((this.width - width) >> 1, (this.height - height) >> 1, width, height);
  }

  /** Returns the column after the text. */
  put(x: number, y: number, text: string, style: Style = {}): number {
    let column = x;
    for (const { text: glyph, width } of glyphsOf(text)) {
      const isInside = column >= 0 && column + width <= this.width && y >= 0 && y < this.height;
      if (isInside)
        this.canvas.set(this.left + column, this.top + y, { text: glyph, width, style });
      column += width;
    }
    return column;
  }

  spans(x: number, y: number, spans: readonly Span[]): number {
    return spans.reduce((column, [text, style, act]) => {
      if (act) this.part(column, y, widthOf(text)).onClick(act);
      return this.put(column, y, text, style);
    }, x);
  }

  centre(y: number, text: string, style?: Style): void {
    const shown = shorten(text, this.width);
    this.put((this.width - widthOf(shown)) >> 1, y, shown, style);
  }

  centreSpans(y: number, spans: readonly Span[]): void {
    this.spans(Math.max(0, (this.width - spansWidth(spans)) >> 1), y, spans);
  }

  /** Fills the area with a narrow character, or a repeating pattern of them. */
  fill(character = ' ', style: Style = {}): this {
    const cell = { text: character, width: 1, style };
    for (let y = 0; y < this.height; y++) {
      if (character.length === 1) this.canvas.setRow(this.left, this.top + y, this.width, cell);
      else this.put(0, y, character.repeat(Math.max(0, this.width)), style);
    }
    return this;
  }

  /** Draws a border along the edge, and returns the area inside it. */
  frame(style: Style = {}, kind: keyof typeof FRAMES = 'round'): Area {
    const [topLeft, topRight, bottomLeft, bottomRight, across = '', down = ''] = FRAMES[kind];
    const edge = across.repeat(Math.max(0, this.width - 2));
    this.put(0, 0, `${topLeft}${edge}${topRight}`, style);
    this.put(0, this.height - 1, `${bottomLeft}${edge}${bottomRight}`, style);
    for (const x of [0, this.width - 1]) this.part(x, 1, 1, this.height - 2).fill(down, style);
    return this.inset(1);
  }

  holds({ x, y }: Point): boolean {
    const [across, down] = [x - this.left, y - this.top];
    return across >= 0 && down >= 0 && across < this.width && down < this.height;
  }

  /** Handles mouse events here, and all of any drag that starts here. Later handlers are on top. */
  onMouse(handler: (mouse: Mouse) => void): void {
    this.canvas.hotspots.push({ area: this, take: handler });
  }

  onClick(act: () => void): void {
    this.onMouse(({ action }) => action === 'down' && act());
  }

  /** Requests another frame, for an animation. An idle screen must not call this. */
  redrawIn(ms: number): void {
    this.canvas.nextFrameInMs = Math.min(this.canvas.nextFrameInMs, ms);
  }
}

export function spansWidth(spans: readonly Span[]): number {
  return spans.reduce((sum, [text]) => sum + widthOf(text), 0);
}
