import type { Messages } from '../../i18n/messages.ts';
import { isWithin } from './histogram.ts';
import type { Line, Results } from './results.ts';

/** Stands for a figure of a bot that has not played yet. */
const AWAITED = '…';

export interface Entrant {
  readonly name: string;
  /** Its place among the offered bots, which gives it the same colour in every tournament. */
  readonly colour: number;
}

export interface Column {
  readonly id: 'rating' | 'wins' | 'mean' | 'range';
  readonly heading: string;
}

export interface Cell {
  readonly value: string;
  readonly margin?: string | undefined;
}

export interface TableRow extends Entrant {
  readonly entrant: number;
  /** It ends in `≈` if the bot is level with the one above. */
  readonly rank: string;
  readonly mean: number | undefined;
  readonly cells: Readonly<Record<Column['id'], Cell>>;
}

/** A tournament's results in words. */
export class ResultsView {
  readonly results: Results;
  readonly entrants: readonly Entrant[];
  readonly #messages: Messages;

  constructor(messages: Messages, entrants: readonly Entrant[], results: Results) {
    this.#messages = messages;
    this.entrants = entrants;
    this.results = results;
  }

  get title(): string {
    return this.#messages.text('histogram', { unit: this.#unit });
  }

  /** Whether fewer or more is better. */
  get direction(): string {
    return this.#messages.text(`histogram.${this.results.scale.better}`);
  }

  get lastBin(): number {
    return this.results.histogram.counts[0]!.length - 1;
  }

  get columns(): Column[] {
    const { duels, table } = this.results;
    const ids: Column['id'][] = ['mean', 'range'];
    // Some games for one cannot be won, and others cannot be lost.
    const winsDiffer = table.some(({ wins }) => wins !== table[0]!.wins);
    if (duels.length > 0) ids.unshift('rating', 'wins');
    else if (winsDiffer) ids.unshift('wins');
    const unit = this.#unit;
    return ids.map((id) => ({ id, heading: this.#messages.text(`column-${id}`, { unit }) }));
  }

  /** From the best bot down. */
  get rows(): TableRow[] {
    return this.results.table.map((line) => ({
      ...this.entrants[line.entrant]!,
      entrant: line.entrant,
      rank: `${line.rank}${line.isLevel ? '≈' : ''}`,
      mean: line.scores?.mean,
      cells: this.#cellsOf(line),
    }));
  }

  /** The sentences that explain the table. */
  get notes(): string[] {
    const { text } = this.#messages;
    const { table, capped } = this.results;
    return [
      ...(capped > 0 ? [text('tournament-capped', { count: capped })] : []),
      text('tournament-margin'),
      ...(table.some(({ isLevel }) => isLevel) ? [text('tournament-level')] : []),
    ];
  }

  /** The score that a bin stands for. */
  labelOf(bin: number): string {
    return this.#messages.number(bin * this.results.histogram.step);
  }

  /** What share of a bot's games were at least as good as the bin `limit`. */
  shareOf(entrant: number, limit: number): string {
    const { histogram, scale } = this.results;
    let [games, within] = [0, 0];
    histogram.counts[entrant]!.forEach((count, bin) => {
      games += count;
      if (isWithin(bin, limit, scale.better)) within += count;
    });
    if (games === 0) return AWAITED;
    return this.#messages.text(scale.better === 'less' ? 'share-at-most' : 'share-at-least', {
      percent: Math.round((100 * within) / games),
      limit: this.labelOf(limit),
    });
  }

  get #unit(): string {
    return this.#messages.text(`unit-${this.results.scale.unit}`);
  }

  #cellsOf({ wins, rating, scores }: Line): TableRow['cells'] {
    const { number } = this.#messages;
    const awaited = { value: AWAITED };
    const places = scores && scores.mean > 100 ? 0 : 1;
    const brief = (score: number): string => number(score, Number.isInteger(score) ? 0 : 1);
    return {
      rating: rating ? { value: String(rating.rating), margin: `± ${rating.margin}` } : awaited,
      wins: { value: number(wins) },
      mean: scores
        ? {
            value: number(scores.mean, places),
            margin: scores.margin === undefined ? undefined : `± ${number(scores.margin, places)}`,
          }
        : awaited,
      range: scores
        ? { value: [...new Set([scores.least, scores.most].map(brief))].join('–') }
        : awaited,
    };
  }
}
