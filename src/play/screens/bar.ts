// The bar above a board, for a live match and for a replay alike.
import type { Figure } from '../../engine/definition.ts';
import type { Messages } from '../../i18n/messages.ts';
import { figureValue, matchTitle, playerName } from '../../i18n/wording.ts';
import type { Stage } from '../stage.ts';

/** A figure in words. Its label is the player's name, if it is a seat's score. */
export interface ShownFigure extends Pick<Figure, 'name' | 'seat' | 'onTurn'> {
  readonly label: string;
  readonly text: string;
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
