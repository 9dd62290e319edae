import type { Seat } from '../../engine/game.ts';
import type { Message } from '../../engine/message.ts';
import { strokeInSight } from './film.ts';
import type { Setup, Stroke, View } from './rules.ts';

/** The match as far as it has been shown: the rules are a whole shot ahead of the rolling balls. */
export interface Standing {
  readonly scores: readonly number[];
  readonly series: number;
  /** Undefined once the game is won. */
  readonly onTurn: Seat | undefined;
  /** The last shot that was seen to its end. */
  readonly last: Stroke | undefined;
}

export function standingOf(view: View, shownMs: number): Standing {
  const { scores, series, onTurn, winner, events } = view;
  const stroke = strokeInSight(view, shownMs);
  if (!stroke) {
    return { scores, series, onTurn: winner === null ? onTurn : undefined, last: events.at(-1) };
  }
  const { seat, before } = stroke;
  const earlier = scores.with(seat, before.score);
  return { scores: earlier, series: before.series, onTurn: seat, last: events.at(-2) };
}

/** What a shot did to the series: a headline, whose attribute `note` says the rest. */
export function newsOf(stroke: Stroke | undefined, { target, trick }: Setup): Message {
  if (trick) {
    const { points } = stroke ?? { points: 0 };
    const id = !stroke ? 'trick' : points < trick.points ? 'trick-missed' : 'trick-made';
    return { id: `news-${id}`, values: { points, target: trick.points } };
  }
  if (!stroke) return { id: 'news-opening', values: { target } };
  const { outcome, points, before } = stroke;
  const series = before.series + points;
  const all = before.score + series;
  // A series that is enough to win has still to be added, which is easily missed.
  const id = outcome === 'grown' && all >= target ? 'enough' : outcome;
  return { id: `news-${id}`, values: { points, series, all } };
}
