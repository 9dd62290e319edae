import { figureValue, matchTitle, playerName } from '../../i18n/wording.ts';
import type { Stage } from '../../play/stage.ts';
import { type Area, type Span, spansWidth } from '../canvas.ts';
import { SEAT_INKS, SOFT } from '../inks.ts';
import type { Kit } from '../screen.ts';
import { shorten, widthOf } from '../text.ts';

const LEAST_SUBTITLE = 4;

/** Each player's name is cut to `nameWidth`. */
function figuresOf({ messages, definition }: Kit, stage: Stage, nameWidth: number): Span[] {
  return definition.figures(stage.scene).flatMap((figure): Span[] => {
    const { seat, onTurn } = figure;
    const value = figureValue(messages, figure, stage.result !== undefined);
    if (seat === undefined) {
      return [
        [` ${messages.text(`figure-${figure.name}`)} `, SOFT],
        [`${value} `, { bold: true }],
      ];
    }
    const name = shorten(playerName(messages, stage.billing.players, seat), nameWidth);
    const style = { fg: SEAT_INKS[seat], bold: true, inverse: onTurn };
    return [[`${onTurn ? '▸' : ' '}${name} ${value} `, style], [' ']];
  });
}

/**
 * The first row: the game's name and its figures, which come first where the row is short. Returns
 * the part of the row that the figures leave.
 */
export function drawBar(area: Area, kit: Kit, stage: Stage, subtitle?: string): Area {
  const { messages, definition, accent } = kit;
  let figures = figuresOf(kit, stage, area.width);
  for (let width = area.width >> 1; width > 1 && spansWidth(figures) > area.width; width--)
    figures = figuresOf(kit, stage, width);
  const figuresAt = Math.max(0, area.width - 1 - spansWidth(figures));
  area.spans(figuresAt, 0, figures);

  const rest = area.part(1, 0, figuresAt - 1);
  const name = ` ${messages.text(`game-${kit.id}`)} `;
  const { setup, billing, day, awaitsAnswer } = stage;
  const match = { preset: billing.preset, name: definition.recordName?.(setup), day };
  const about = awaitsAnswer ? messages.text('sending') : (subtitle ?? matchTitle(messages, match));
  const room = rest.width - widthOf(name) - 1;
  rest.spans(0, 0, [
    [widthOf(name) <= rest.width ? name : '', { fg: accent, bold: true }],
    [room >= LEAST_SUBTITLE ? `${shorten(about, room)} ` : '', day ? { fg: accent } : SOFT],
  ]);
  return rest;
}
