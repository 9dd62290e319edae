// The bar above a board, for a live match and for a replay alike.
import { coursePlaceOf, type Figure } from '../../engine/definition.ts';
import type { Result } from '../../engine/game.ts';
import type { Messages } from '../../i18n/messages.ts';
import { figureValue, headline, matchTitle, playerName } from '../../i18n/wording.ts';
import { placesOf } from '../places.ts';
import { seriesAfter, winsOf } from '../series.ts';
import type { Stage } from '../stage.ts';

/** A figure in words. Its label is the player's name, if it is a seat's score. */
export interface ShownFigure extends Pick<Figure, 'name' | 'seat' | 'onTurn' | 'isOut'> {
  readonly label: string;
  readonly text: string;
  /** The seat's place, at the end of a match for more than two. */
  readonly place?: number | undefined;
}

/** With `isFinal`, a time is written to a tenth of a second. In a series, a seat shows its wins. */
export function figuresOf(messages: Messages, stage: Stage, isFinal = false): ShownFigure[] {
  const wins = stage.series && winsOf(stage.series, stage.result);
  return stage.definition.display.figures(stage.snapshot).map((figure) => {
    const { name, seat, onTurn, isOut } = figure;
    const value = wins?.[seat ?? -1] ?? figure.value;
    const label =
      seat === undefined
        ? messages.text(`figure-${name}`)
        : playerName(messages, stage.shownPlayers, seat);
    return {
      name,
      seat,
      onTurn,
      isOut,
      label,
      text: figureValue(messages, { ...figure, value }, isFinal),
    };
  });
}

/** Who has won. A draw among some of the players is a first place that they share. */
export function headlineOf(messages: Messages, stage: Stage, result: Result): string {
  const { series, shownPlayers } = stage;
  const leaders = placesOf(stage, result).flatMap((place, seat) => (place === 1 ? [seat] : []));
  const winners = leaders.length > 1 ? leaders : result.winners;
  const news = headline(messages, shownPlayers, { ...result, winners });
  if (!series || !seriesAfter(series, result)) return news;
  return messages.text('round-result', { round: series.round, news });
}

/** What is being played: a day's challenge, a level or a preset. */
export function subtitleOf(
  messages: Messages,
  { definition, setup, matchInfo, day, series }: Stage,
): string {
  if (series) return messages.text('round-of', { round: series.round, firstTo: series.firstTo });
  return matchTitle(messages, {
    preset: matchInfo.preset,
    name: definition.records.name?.(setup),
    day,
    place: coursePlaceOf(definition, setup),
  });
}
