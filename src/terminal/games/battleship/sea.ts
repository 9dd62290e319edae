import { type Grid, type Point, range } from '../../../engine/grid.ts';
import { COLUMNS } from '../../../games/battleship/chart.ts';
import { heightOf, type Ship, widthOf } from '../../../games/battleship/ship.ts';
import type { Area } from '../../canvas.ts';
import { type ColourName, GREY, mix, type Style } from '../../colours.ts';

/** The cell spacings, largest first. A chart has grid lines if its cells are over one row tall. */
export const CELL_SPACINGS: readonly Grid[] = [
  { width: 6, height: 3 },
  { width: 4, height: 2 },
  { width: 3, height: 1 },
  { width: 2, height: 1 },
];

/** The width of the row numbers. */
export const MARGIN = 2;
const LINES: Style = { fg: mix('sea', 'cyan', 0.3, 'blue'), bg: 'sea' };

function lineWidthOf(pitch: Grid): number {
  return Number(pitch.height > 1);
}

/** Includes the frame and the row numbers. */
export function sizeOfSea(grid: Grid, pitch: Grid): Grid {
  const frame = 2 - lineWidthOf(pitch);
  return {
    width: MARGIN + grid.width * pitch.width + frame,
    height: grid.height * pitch.height + frame,
  };
}

/** The background of a chart: the water, the grid lines and the row and column labels. */
export class Sea {
  /** All the cells, each with the lines above it and to its left. */
  readonly cells: Area;
  readonly #area: Area;
  readonly #grid: Grid;
  readonly #pitch: Grid;
  readonly #lineWidth: number;

  constructor(area: Area, grid: Grid, pitch: Grid) {
    this.#area = area;
    this.#grid = grid;
    this.#pitch = pitch;
    this.#lineWidth = lineWidthOf(pitch);
    const edge = 1 - this.#lineWidth;
    const [width, height] = [grid.width * pitch.width, grid.height * pitch.height];
    this.cells = area.part(MARGIN + edge, edge, width, height);
  }

  placeOf({ x, y }: Point, across = 1, down = 1): Area {
    const { width, height } = this.#pitch;
    const line = this.#lineWidth;
    const [left, top] = [x * width + line, y * height + line];
    return this.cells.part(left, top, across * width - line, down * height - line);
  }

  berthOf(ship: Ship): Area {
    return this.placeOf(ship, widthOf(ship), heightOf(ship));
  }

  /** Highlights the labels of the column and row being aimed at. */
  draw(border: ColourName, aim?: Point): void {
    const area = this.#area;
    const grid = this.#grid;
    const sheet = area.part(MARGIN, 0, area.width - MARGIN, area.height);
    const inside = sheet.frame({ fg: border, bg: 'sea' }).fill(' ', LINES);
    if (this.#lineWidth) this.#drawGridLines(inside);
    else inside.fill('·'.padEnd(2).padStart(this.#pitch.width), LINES);

    const aimed: Style = { fg: 'black', bg: 'yellow', bold: true, inverse: !area.hasColour };
    for (const x of range(grid.width)) {
      const { left, width } = this.placeOf({ x, y: 0 });
      const style = x === aim?.x ? aimed : ({ fg: 'white', bg: 'sea' } as const);
      area
        .part(left - area.left, 0, width)
        .centre(0, COLUMNS[x]!.padEnd(2).padStart(Math.min(3, width)), style);
    }
    for (const y of range(grid.height)) {
      const { top } = this.placeOf({ x: 0, y });
      area.put(0, top - area.top, String(y + 1).padStart(MARGIN), y === aim?.y ? aimed : GREY);
    }
  }

  #drawGridLines(inside: Area): void {
    const { width, height } = this.#pitch;
    for (const y of range(inside.height)) {
      const [run, crossing] = (y + 1) % height === 0 ? ['─', '┼'] : [' ', '│'];
      inside.put(0, y, `${run.repeat(width - 1)}${crossing}`.repeat(this.#grid.width), LINES);
    }
  }
}
