import { figuresOf, type ShownFigure } from '../../play/screens/bar.ts';
import type { Stage } from '../../play/stage.ts';
import { type Area, type Span, spansWidth } from '../canvas.ts';
import { GREY, SEAT_COLOURS } from '../colours.ts';
import type { LoadedGame } from '../game-ui.ts';
import { shorten, widthOf } from '../text.ts';

const MIN_SUBTITLE_WIDTH = 4;
/** Among more players, names are cut too short to tell apart, so each follows its seat's number. */
const MOST_UNNUMBERED = 4;

/** Each player's name is cut to `nameWidth`, but keeps a number that tells it from its namesakes. */
function spansOf(figures: readonly ShownFigure[], nameWidth: number): Span[] {
  return figures.flatMap(({ seat, onTurn, isOut, label, text }): Span[] => {
    if (seat === undefined)
      return [
        [` ${label} `, GREY],
        [`${text} `, { bold: true }],
      ];
    const style = isOut ? GREY : { fg: SEAT_COLOURS[seat], bold: true, inverse: onTurn };
    const [name = '', number = ''] = label.split(/(?= \d$)/);
    if (figures.length > MOST_UNNUMBERED)
      return [[`${seat + 1}${isOut ? '×' : ':'}${shorten(name, nameWidth)} ${text} `, style]];
    const short = shorten(name, Math.max(1, nameWidth - number.length)) + number;
    return [[`${onTurn ? '▸' : isOut ? '×' : ' '}${short} ${text} `, style], [' ']];
  });
}

/**
 * Draws the top bar: the game's name and its figures, such as the score. The figures take priority
 * in a narrow window. Returns the part of the row that they leave free.
 */
export function drawBar(area: Area, game: LoadedGame, stage: Stage, subtitle: string): Area {
  const { messages, accent } = game;
  const shown = figuresOf(messages, stage, stage.result !== undefined);
  let figures = spansOf(shown, area.width);
  for (let width = area.width >> 1; width > 1 && spansWidth(figures) > area.width; width--)
    figures = spansOf(shown, width);
  const figuresAt = Math.max(0, area.width - 1 - spansWidth(figures));
  area.spans(figuresAt, 0, figures);

  const rest = area.part(1, 0, figuresAt - 1);
  const name = ` ${messages.text(`game-${game.id}`)} `;
  const room = rest.width - widthOf(name) - 1;
  rest.spans(0, 0, [
    [widthOf(name) <= rest.width ? name : '', { fg: accent, bold: true }],
    [
      room >= MIN_SUBTITLE_WIDTH ? `${shorten(subtitle, room)} ` : '',
      stage.day ? { fg: accent } : GREY,
    ],
  ]);
  return rest;
}
