import { Worker } from 'node:worker_threads';
import { standingsOf } from '../../../../engine/arena.ts';
import { range } from '../../../../engine/grid.ts';
import type { Battleship } from '../../../../games/battleship/index.ts';
import type { Entrant, Tournament } from '../../../../games/battleship/tournament.ts';
import type { Messages } from '../../../../i18n/messages.ts';
import type { App, Layer } from '../../../app.ts';
import type { Area, Span } from '../../../canvas.ts';
import { type ColourName, GREY, SEAT_COLOURS } from '../../../colours.ts';
import type { LoadedGame } from '../../../game-ui.ts';
import type { Key } from '../../../input.ts';
import { drawHelp } from '../../../ui/help.ts';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const ASCII_EIGHTHS = ' __..::##';
/** The width of each bot's statistics, beside its histogram. */
const STATS_WIDTH = 27;
const ROWS = { least: 4, most: 8 };

/** Draws a histogram whose tallest bar fills the area. Bars from `faintFrom` on are grey. */
function drawBars(
  area: Area,
  counts: readonly number[],
  colour: ColourName,
  faintFrom: number,
): void {
  const signs = area.canvas.display.ascii ? ASCII_EIGHTHS : EIGHTHS;
  const maxCount = Math.max(...counts);
  counts.forEach((count, x) => {
    const eighths = Math.ceil((8 * area.height * count) / maxCount);
    for (let row = 0; 8 * row < eighths; row++) {
      const sign = signs[Math.min(8, eighths - 8 * row)]!;
      area.put(x, area.height - 1 - row, sign, x < faintFrom ? { fg: colour } : GREY);
    }
  });
}

/** Shows the live results of a tournament. It runs in a worker thread that ends with this page. */
class Results implements Layer {
  readonly #messages: Messages;
  readonly #tournament: Tournament;
  readonly #worker: Worker;
  readonly #leave: () => void;
  #entrants: readonly Entrant[] = [];
  #status: 'running' | 'finished' | 'stopped' | 'failed' = 'running';
  /** The shot count under the chart's cursor. */
  #limit: number | undefined;

  constructor(app: App, messages: Messages, tournament: Tournament, leave: () => void) {
    this.#messages = messages;
    this.#tournament = tournament;
    this.#leave = leave;
    this.#worker = new Worker(new URL('tournament.js', import.meta.url), {
      workerData: tournament,
    });
    this.#worker.on('message', (table: Entrant[]) => {
      this.#entrants = table;
      if (this.#played === tournament.rounds) this.#status = 'finished';
      app.redraw();
    });
    this.#worker.on('error', () => {
      this.#status = 'failed';
      app.redraw();
    });
  }

  get #played(): number {
    return this.#entrants[0]?.shots.length ?? 0;
  }

  get #cells(): number {
    return this.#tournament.setup.width * this.#tournament.setup.height;
  }

  minSize(): { width: number; height: number } {
    return { width: 64, height: ROWS.least * this.#tournament.bots.length + 4 };
  }

  close(): void {
    void this.#worker.terminate();
  }

  draw(area: Area): void {
    const { text } = this.#messages;
    const { bots, rounds } = this.#tournament;
    const status = text(`tournament-${this.#status}`, { played: this.#played, rounds });
    area.spans(2, 0, [
      [`${text('page-tournament')} `, { fg: 'blue', bold: true }],
      [status, GREY],
    ]);
    drawHelp(area, [
      ['←→', text('read-off')],
      [
        text('key-Escape'),
        text(this.#status === 'running' ? 'stop' : 'back'),
        () => this.#escape(),
      ],
    ]);

    const perColumn = Math.ceil(this.#cells / (area.width - STATS_WIDTH - 3));
    const columns = Math.ceil(this.#cells / perColumn);
    const pitch = Math.min(ROWS.most, Math.floor((area.height - 4) / bots.length));
    const page = area.centred(STATS_WIDTH + columns + 1, pitch * bots.length + 2);
    const chart = page.part(STATS_WIDTH, 0, columns + 1, page.height);
    const columnOf = (shots: number): number => Math.floor((shots - 1) / perColumn);
    chart.onMouse(({ x }) => this.#setLimit((x - chart.left + 1) * perColumn));

    this.#entrants.forEach((entrant, index) => {
      const colour = SEAT_COLOURS[index % SEAT_COLOURS.length]!;
      const top = index * pitch + Number(pitch > ROWS.least);
      const counts = range(columns).map(() => 0);
      for (const shots of entrant.shots) counts[columnOf(shots)]!++;
      const faintFrom = columnOf(this.#limit ?? Infinity) + 1;
      drawBars(
        chart.part(0, top + 1, columns, (index + 1) * pitch - top - 1),
        counts,
        colour,
        faintFrom,
      );
      this.#statsOf(entrant, colour).forEach((spans, y) => page.spans(0, top + y, spans));
      page.spans(STATS_WIDTH, top, this.#duelsOf(entrant));
    });

    const axis = chart.part(0, chart.height - 2, chart.width, 2);
    axis.put(0, 0, '─'.repeat(columns), GREY);
    const tick = 10 * Math.ceil(perColumn / 2);
    for (let shots = tick; shots <= this.#cells; shots += tick) {
      axis.put(columnOf(shots), 0, '┬', GREY);
      axis.put(columnOf(shots) - 1, 1, String(shots), GREY);
    }
    if (this.#limit) axis.put(columnOf(this.#limit), 0, '▲', { bold: true });
    page.put(0, page.height - 1, text('distribution'), GREY);
  }

  key({ code, action }: Key): boolean {
    if (action === 'release') return true;
    const by = code === 'ArrowRight' ? 1 : code === 'ArrowLeft' ? -1 : 0;
    if (by !== 0) this.#setLimit(this.#limit ? this.#limit + by : this.#cells >> 1);
    else if (code !== 'Escape') return false;
    else if (action === 'press') this.#escape();
    return true;
  }

  #setLimit(shots: number): void {
    this.#limit = Math.max(1, Math.min(this.#cells, shots));
  }

  /** Stopping keeps the results so far. */
  #escape(): void {
    if (this.#status !== 'running') return this.#leave();
    this.#status = 'stopped';
    this.close();
  }

  #statsOf({ bot, shots }: Entrant, colour: ColourName): Span[][] {
    const { text } = this.#messages;
    const { mean, sd, games } = standingsOf(
      shots.map((score) => ({ score, winners: [] })),
      0,
    );
    const figure = (column: string, value: string): Span[] => [
      [`${text(`column-${column}`)} `, GREY],
      [value],
    ];
    const limit = this.#limit;
    const within = shots.filter((count) => count <= (limit ?? 0)).length;
    const share = limit
      ? text('within', { percent: Math.round((100 * within) / games), limit })
      : '';
    return [
      [
        [`${text(`bot-${bot}`)} `, { fg: colour, bold: true }],
        [share, { bold: true }],
      ],
      figure('mean', text('mean-shots', { mean, error: sd / Math.sqrt(games) })),
      figure('range', text('range', { least: Math.min(...shots), most: Math.max(...shots) })),
    ];
  }

  #duelsOf({ bot: own, wins }: Entrant): Span[] {
    const { text } = this.#messages;
    const duels = this.#entrants.flatMap(({ bot }, index): Span[] =>
      bot === own
        ? []
        : [[` ${text(`bot-${bot}`)} `, GREY], [text('count', { count: wins[index]! })]],
    );
    return duels.length > 0 ? [[text('beat'), GREY], ...duels] : [];
  }
}

export function showResults(
  app: App,
  game: LoadedGame<Battleship>,
  tournament: Tournament,
): Promise<void> {
  return app.show((done) => new Results(app, game.messages, tournament, done));
}
