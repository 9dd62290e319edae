import type { Scale } from '../../engine/arena.ts';
import { range } from '../../engine/grid.ts';

/** The number of bins is a multiple of this, so that the axis ends at a round number. */
const ROUND_BINS = 5;

/**
 * Every bot's scores, on one axis from 0. Bin `n` stands for the score `n * step`, and holds the
 * scores that are at least as good as that, but not as good as the next bin's.
 */
export interface Histogram {
  readonly step: number;
  /** How far the middle of a bin's scores lies from the score that it stands for, in bins. */
  readonly shift: number;
  /** By bot, the number of games in each bin. */
  readonly counts: readonly (readonly number[])[];
}

/** The smallest of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * [1, 2, 5, 10].find((factor) => factor * power >= least)!;
}

/** `scores` are by bot. */
export function histogramOf(
  scores: readonly (readonly number[])[],
  better: Scale['better'],
  mostBins: number,
): Histogram {
  const highest = Math.max(
    ...scores.map((own) => own.reduce((most, each) => Math.max(most, each), 1)),
  );
  const isWhole = scores.every((own) => own.every(Number.isInteger));
  const step = roundStep(Math.max(isWhole ? 1 : 0.1, highest / mostBins));
  const toBin = better === 'less' ? Math.ceil : Math.floor;
  // Without the rounding, 0.3 / 0.1 would fall just short of its bin.
  const binOf = (score: number): number =>
    Math.max(0, toBin(Math.round((score / step) * 1e6) / 1e6));
  const bins = Math.ceil(highest / step / ROUND_BINS) * ROUND_BINS + 1;
  const counts = scores.map((own) => {
    const row = range(bins).map(() => 0);
    for (const score of own) row[binOf(score)]!++;
    return row;
  });
  const spread = isWhole ? 1 - 1 / step : 1;
  return { step, shift: (better === 'less' ? -spread : spread) / 2, counts };
}

/** Whether the scores in a bin are at least as good as the one that bin `limit` stands for. */
export function isWithin(bin: number, limit: number, better: Scale['better']): boolean {
  return better === 'less' ? bin <= limit : bin >= limit;
}
