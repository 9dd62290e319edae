import type { Seat } from '../../../engine/game.ts';
import type { Grid } from '../../../engine/grid.ts';
import { calloutOf } from '../../../games/blocks/callout.ts';
import type { BlocksGame } from '../../../games/blocks/index.ts';
import { formOf, type WaitingPiece } from '../../../games/blocks/shapes.ts';
import { talliesOf } from '../../../games/blocks/tallies.ts';
import { figureValue } from '../../../i18n/wording.ts';
import { shownKeying } from '../../../play/games/blocks/training.ts';
import { type Area, type Span, spansWidth } from '../../canvas.ts';
import { GREY } from '../../colours.ts';
import type { BoardContext } from '../../game-ui.ts';
import { wrap } from '../../text.ts';
import { keysText } from '../../ui/help.ts';
import { keyHelpWithoutMusic } from './keys.ts';
import { DARK, drawTiles, EMPTY_TILE, tileOf } from './tiles.ts';

export interface SeatContext extends BoardContext<BlocksGame> {
  readonly seat: Seat;
}

/** Draws at the top of an area, without overflowing it, and returns the number of rows used. */
export type Panel = (area: Area, context: SeatContext) => number;

const CALLOUT_MS = 1800;

export function tap({ stage, seat, press }: SeatContext, button: string): void {
  const localPlayer = stage.people.indexOf(seat);
  if (localPlayer >= 0) press(button, localPlayer);
}

function drawSpare(slot: Area, spare: WaitingPiece, tileSize: Grid, isDim = false): void {
  const { width, rows } = formOf(spare);
  const place = slot.centred(width * tileSize.width, Math.ceil(rows.length * tileSize.height));
  drawTiles(place, tileSize, (x, y) =>
    (rows[y] ?? 0) & (1 << x) ? tileOf(spare.colour, isDim) : EMPTY_TILE,
  );
}

function drawBox(area: Area, height: number, title: string, isHinted = false): Area {
  const box = area.part(0, 0, area.width, height + 2);
  const inside = box.frame(
    { fg: isHinted ? 'yellow' : 'steel', bg: DARK },
    isHinted ? 'double' : 'round',
  );
  box.centre(0, isHinted ? `<${title}>` : ` ${title} `, { fg: 'stone', bg: DARK });
  return inside.fill(' ', { bg: DARK });
}

export function holdPanel(tileSize: Grid): Panel {
  return (area, context) => {
    const { stage, messages, seat } = context;
    const { held, mayHold, entered } = stage.view.wells[seat]!;
    const isHinted = seat === stage.viewer && stage.hint?.holds && stage.hint.entered === entered;
    const inside = drawBox(area, 2 * tileSize.height, messages.text('button-hold'), isHinted);
    if (held) drawSpare(inside, held, tileSize, !mayHold);
    inside.inset(-1).onClick(() => tap(context, 'hold'));
    return inside.height + 2;
  };
}

export function nextPanel(tileSize: Grid): Panel {
  return (area, { stage, messages, seat }) => {
    // A classic piece can appear in any rotation, so it needs a taller slot.
    const slot = (stage.setup.style === 'classic' ? 4 : 2) * tileSize.height;
    const next = stage.view.wells[seat]!.next.slice(0, Math.floor((area.height - 1) / (slot + 1)));
    const inside = drawBox(area, next.length * (slot + 1) - 1, messages.text('next'));
    if (stage.view.started || stage.setup.style !== 'classic')
      next.forEach((spare, at) =>
        drawSpare(inside.part(0, at * (slot + 1), inside.width, slot), spare, tileSize),
      );
    return inside.height + 2;
  };
}

export const figuresPanel: Panel = (area, { stage, messages, seat }) => {
  const all = talliesOf(stage.setup, stage.view.wells[seat]!, shownKeying(stage, seat));
  const figures = all.slice(0, area.height >> 1);
  figures.forEach((figure, at) => {
    area.centre(2 * at, messages.text(`figure-${figure.name}`), GREY);
    area.centre(2 * at + 1, figureValue(messages, figure), { bold: true });
  });
  return 2 * figures.length;
};

/** Briefly names the latest notable line clear, hiding any panels below it. */
export const calloutPanel: Panel = (area, { stage, messages, seat }) => {
  const calls = stage.view.events.map((event) =>
    event.kind === 'lock' && event.seat === seat && !stage.result && stage.ageOf(event) < CALLOUT_MS
      ? calloutOf(event.feat)
      : [],
  );
  const callout = calls.findLast(({ length }) => length > 0) ?? [];
  const lines = callout.flatMap((message) => wrap(messages.format(message), area.width));
  lines.forEach((line, y) => area.centre(y, line, { fg: 'raspberry', bold: true }));
  return lines.length > 0 ? area.height : 0;
};

/** One player's keys as aligned lines of key and action. Empty for a bot. */
export function keyLines({ stage, messages, keySets, seat }: SeatContext): [string, string][] {
  const keySet = keySets[stage.people.indexOf(seat)];
  if (!keySet) return [];
  const lines = keyHelpWithoutMusic(stage.setup, stage.people.length).map(
    ({ buttons, id }) => [keysText(messages, [keySet], buttons), messages.text(id)] as const,
  );
  const width = Math.max(...lines.map(([keys]) => keys.length));
  return lines.map(([keys, use]) => [keys.padStart(width), use]);
}

/** Draws the keys only if they all fit, since the help line lists them too. */
export function drawKeys(area: Area, context: SeatContext): void {
  const lines = keyLines(context).map(([keys, label]): Span[] => [
    [`${keys} `, { bold: true }],
    [label, GREY],
  ]);
  if (lines.every((spans) => spansWidth(spans) <= area.width))
    lines.forEach((spans, y) => area.spans(0, y, spans));
}
