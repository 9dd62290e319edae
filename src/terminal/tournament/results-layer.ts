import type { Grid } from '../../engine/grid.ts';
import type { ResultsView, TableRow } from '../../play/tournament/results-view.ts';
import type { TournamentScreen } from '../../play/tournament/tournament-screen.ts';
import type { Layer } from '../app.ts';
import { type Area, type Span, spansWidth } from '../canvas.ts';
import { type ColourName, GREY, SEAT_COLOURS } from '../colours.ts';
import type { LoadedGame } from '../game-ui.ts';
import type { Key } from '../input.ts';
import { shorten, widthOf } from '../text.ts';
import { drawHelp } from '../ui/help.ts';
import { Chart } from './chart.ts';

const COLOURS: readonly ColourName[] = [...SEAT_COLOURS, 'teal', 'purple'];
/** The width of each bot's figures, beside its histogram. */
const FIGURES_WIDTH = 27;
const ROWS_PER_BOT = { least: 3, most: 8 };
/** The title, the chart's title, the axis with its labels, the notes and the keys. */
const OTHER_ROWS = 6;

/** Shows a tournament as it is played. Its worker ends with this page. */
export class ResultsLayer implements Layer {
  readonly #game: LoadedGame;
  readonly #screen: TournamentScreen;
  readonly #leave: () => void;

  constructor(game: LoadedGame, screen: TournamentScreen, leave: () => void) {
    this.#game = game;
    this.#screen = screen;
    this.#leave = leave;
  }

  minSize(): Grid {
    const bots = this.#screen.form.bots.filter(({ isChosen }) => isChosen).length;
    return { width: 64, height: ROWS_PER_BOT.least * bots + OTHER_ROWS };
  }

  close(): void {
    this.#screen.close();
  }

  draw(area: Area): void {
    const { messages, accent } = this.#game;
    const { text } = messages;
    const { status, statusText, view } = this.#screen;
    area.spans(1, 0, [
      [`${text('page-tournament')} `, { fg: accent, bold: true }],
      [statusText, status === 'failed' ? { fg: 'red' } : GREY],
    ]);
    if (view.value) this.#drawResults(area.inset(1), view.value);
    drawHelp(area, [
      ['←→', text('read-off')],
      [text('key-Escape'), text(status === 'running' ? 'stop' : 'back'), () => this.#escape()],
    ]);
  }

  key({ code, action }: Key): boolean {
    if (action === 'release') return true;
    if (code === 'ArrowLeft') this.#screen.moveLimit(-1);
    else if (code === 'ArrowRight') this.#screen.moveLimit(1);
    else if (code !== 'Escape') return false;
    else if (action === 'press') this.#escape();
    return true;
  }

  #escape(): void {
    if (this.#screen.status === 'running') this.#screen.stop();
    else this.#leave();
  }

  #drawResults(area: Area, view: ResultsView): void {
    const { rows } = view;
    const { limit } = this.#screen;
    const chart = new Chart(view, area.width - FIGURES_WIDTH);
    const pitch = Math.min(ROWS_PER_BOT.most, Math.floor((area.height - 4) / rows.length));
    const page = area.centred(area.width, pitch * rows.length + 4);
    const plot = page.part(FIGURES_WIDTH, 1, page.width - FIGURES_WIDTH, page.height - 2);
    plot.onMouse(({ x }) => this.#screen.readOff(chart.binAt(x - plot.left)));
    const titleEnd = page.spans(0, 0, [
      [`${view.title}  `, { bold: true }],
      [view.direction, GREY],
    ]);
    this.#drawLegend(page.part(titleEnd, 0, page.width - titleEnd), view);

    rows.forEach((row, index) => {
      const gap = Number(pitch > 4);
      const block = page.part(0, 1 + index * pitch + gap, page.width, pitch - gap);
      const colour = COLOURS[row.colour % COLOURS.length]!;
      const share = limit === undefined ? '' : view.shareOf(row.entrant, limit);
      const end = block.spans(0, 0, [
        [`${row.rank} `, GREY],
        [`${row.name} `, { fg: colour, bold: true }],
        [share, { bold: true }],
      ]);
      const left = Math.max(FIGURES_WIDTH, end + 1);
      block.spans(left, 0, this.#duelsOf(view, row, block.width - left));
      this.#figuresOf(view, row, block.height - 1).forEach((line, y) =>
        block.spans(0, y + 1, line),
      );
      const bars = block.part(FIGURES_WIDTH, 1, chart.width, block.height - 1);
      chart.drawBars(bars, row.entrant, colour, limit);
    });

    chart.drawAxis(plot.part(0, plot.height - 2, plot.width, 2), limit);
    const notes = view.notes.reduce((line, note) =>
      widthOf(`${line} ${note}`) <= page.width ? `${line} ${note}` : line,
    );
    page.put(0, page.height - 1, notes, GREY);
  }

  /** Explains the three numbers after each opponent's name, if there is room. */
  #drawLegend(area: Area, { results }: ResultsView): void {
    const legend = this.#game.messages.text('won-drawn-lost');
    const left = area.width - widthOf(legend);
    if (results.duels.length > 0 && left > 0) area.put(left, 0, legend, GREY);
  }

  /** Where the lines are too few for all the figures, the less telling ones are left out. */
  #figuresOf({ columns }: ResultsView, { cells }: TableRow, lines: number): Span[][] {
    const wanted = ['mean', 'rating', 'range', 'wins']
      .filter((id) => columns.some((column) => column.id === id))
      .slice(0, lines);
    return columns
      .filter(({ id }) => wanted.includes(id))
      .map(({ id, heading }) => {
        const { value, margin } = cells[id];
        const figure: Span[] = [[` ${value}`], [margin ? ` ${margin}` : '', GREY]];
        return [[shorten(heading, FIGURES_WIDTH - 1 - spansWidth(figure)), GREY], ...figure];
      });
  }

  /** A bot's wins, draws and losses against each other bot. */
  #duelsOf({ results, entrants }: ResultsView, { entrant }: TableRow, width: number): Span[] {
    const { number } = this.#game.messages;
    const duels = results.duels.filter((duel) => duel.entrants.includes(entrant));
    const spansWith = (nameWidth: number): Span[] =>
      duels.flatMap(({ entrants: pair, wins, draws }): Span[] => {
        const own = pair.indexOf(entrant);
        const { name, colour } = entrants[pair[1 - own]!]!;
        const counts = [wins[own]!, draws, wins[1 - own]!].map((count) => number(count));
        return [
          [`${name.slice(0, nameWidth)} `, { fg: COLOURS[colour % COLOURS.length]! }],
          [`${counts.join('–')} `],
        ];
      });
    const fitting = [spansWith(Infinity), spansWith(3)];
    return fitting.find((spans) => spansWidth(spans) <= width + 1) ?? spansWith(1);
  }
}
