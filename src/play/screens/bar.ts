// The bar above a board, for a live match and for a replay alike.
import type { Figure } from '../../engine/definition.ts';
import type { Result } from '../../engine/game.ts';
import type { Messages } from '../../i18n/messages.ts';
import { figureValue, headline, matchTitle, playerName } from '../../i18n/wording.ts';
import { placesOf } from '../places.ts';
import type { Stage } from '../stage.ts';

/** A figure in words. Its label is the player's name, if it is a seat's score. */
export interface ShownFigure extends Pick<Figure, 'name' | 'seat' | 'onTurn'> {
  readonly label: string;
  readonly text: string;
  /** The seat's place, at the end of a match for more than two. */
  readonly place?: number | undefined;
}

/** With `isFinal`, a time is written to a tenth of a second. */
export function figuresOf(messages: Messages, stage: Stage, isFinal = false): ShownFigure[] {
  return stage.definition.display.figures(stage.snapshot).map((figure) => {
    const { name, seat, onTurn } = figure;
    const label =
      seat === undefined
        ? messages.text(`figure-${name}`)
        : playerName(messages, stage.matchInfo.players, seat);
    return { name, seat, onTurn, label, text: figureValue(messages, figure, isFinal) };
  });
}

/** Who has won. A draw among some of the players is a first place that they share. */
export function headlineOf(messages: Messages, stage: Stage, result: Result): string {
  const leaders = placesOf(stage, result).flatMap((place, seat) => (place === 1 ? [seat] : []));
  const winners = leaders.length > 1 ? leaders : result.winners;
  return headline(messages, stage.matchInfo.players, { ...result, winners });
}

/** What is being played: a day's challenge, a level or a preset. */
export function subtitleOf(
  messages: Messages,
  { definition, setup, matchInfo, day }: Stage,
): string {
  return matchTitle(messages, {
    preset: matchInfo.preset,
    name: definition.records.name?.(setup),
    day,
  });
}
