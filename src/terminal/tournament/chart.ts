import { range } from '../../engine/grid.ts';
import { isWithin, roundStep } from '../../play/tournament/histogram.ts';
import type { ResultsView } from '../../play/tournament/results-view.ts';
import type { Area } from '../canvas.ts';
import { type ColourName, GREY } from '../colours.ts';
import { widthOf } from '../text.ts';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const ASCII_EIGHTHS = ' __..::##';

/** Fits the histogram to a width: a bar is either several bins, or several columns. */
export class Chart {
  readonly width: number;
  readonly #view: ResultsView;
  readonly #binsPerBar: number;
  readonly #barWidth: number;

  constructor(view: ResultsView, mostWidth: number) {
    this.#view = view;
    this.#binsPerBar = Math.ceil(view.lastBin / (mostWidth - 1));
    const bars = this.#barOf(view.lastBin) + 1;
    this.#barWidth = Math.floor(mostWidth / bars);
    this.width = bars * this.#barWidth;
  }

  binAt(column: number): number {
    return Math.floor(column / this.#barWidth) * this.#binsPerBar;
  }

  /** The tallest bar fills the area. The bars that are worse than `limit` are grey. */
  drawBars(area: Area, entrant: number, colour: ColourName, limit: number | undefined): void {
    const { histogram, scale } = this.#view.results;
    const signs = area.canvas.display.ascii ? ASCII_EIGHTHS : EIGHTHS;
    const counts = range(this.width / this.#barWidth).map(() => 0);
    histogram.counts[entrant]!.forEach((count, bin) => (counts[this.#barOf(bin)]! += count));
    const tallest = Math.max(1, ...counts);
    counts.forEach((count, bar) => {
      const isLit = limit === undefined || isWithin(bar, this.#barOf(limit), scale.better);
      const eighths = Math.ceil((8 * area.height * count) / tallest);
      for (let row = 0; 8 * row < eighths; row++) {
        const sign = signs[Math.min(8, eighths - 8 * row)]!.repeat(this.#barWidth);
        area.put(bar * this.#barWidth, area.height - 1 - row, sign, isLit ? { fg: colour } : GREY);
      }
    });
  }

  /** Draws the axis and its labels, in two rows. */
  drawAxis(area: Area, limit: number | undefined): void {
    const view = this.#view;
    const room = widthOf(view.labelOf(view.lastBin)) + 2;
    const tick = roundStep(Math.max(1, (room * this.#binsPerBar) / this.#barWidth));
    area.put(0, 0, '─'.repeat(this.width), GREY);
    for (let bin = 0; bin <= view.lastBin; bin += tick) {
      const [column, label] = [this.#columnOf(bin), view.labelOf(bin)];
      area.put(column, 0, '┬', GREY);
      area.put(
        Math.min(column - (widthOf(label) >> 1), area.width - widthOf(label)),
        1,
        label,
        GREY,
      );
    }
    if (limit !== undefined) area.put(this.#columnOf(limit), 0, '▲', { bold: true });
  }

  #barOf(bin: number): number {
    const round = this.#view.results.scale.better === 'less' ? Math.ceil : Math.floor;
    return round(bin / this.#binsPerBar);
  }

  #columnOf(bin: number): number {
    return this.#barOf(bin) * this.#barWidth + (this.#barWidth >> 1);
  }
}
