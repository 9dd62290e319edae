import type { Seat } from '../../../engine/game.ts';
import { dockOf } from '../../../games/battleship/controls/index.ts';
import { landingOf } from '../../../games/battleship/controls/placing.ts';
import type { Battleship } from '../../../games/battleship/index.ts';
import { whereIs } from '../../../games/battleship/news.ts';
import type { Cursor } from '../../../games/battleship/rules.ts';
import { playerName } from '../../../i18n/wording.ts';
import type { Area, Span } from '../../canvas.ts';
import { GREY, type Style } from '../../colours.ts';
import type { BoardContext } from '../../game-ui.ts';
import { wrap } from '../../text.ts';
import { drawChart, sizeOfChart } from './chart.ts';
import { drawHull } from './marks.ts';
import { CELL_SPACINGS } from './sea.ts';

export const DOCK_WIDTH = 32;
const GAP = 3;

/** Draws the player's chart for placing ships, and its buttons. */
export function drawPlacing(
  area: Area,
  context: BoardContext<Battleship>,
  seat: Seat,
  cursor: Cursor,
): void {
  const { stage, messages, setMouseArea, press } = context;
  const { text, format } = messages;
  const { view, people, shownPlayers } = stage;
  const pitch = CELL_SPACINGS.find((each) => {
    const { width, height } = sizeOfChart(view, each);
    return width + DOCK_WIDTH <= area.width && height <= area.height;
  })!;
  const size = sizeOfChart(view, pitch);
  const page = area.centred(size.width + DOCK_WIDTH, Math.max(size.height, 12));

  const { chosen, held } = cursor;
  const dock = dockOf(view, seat);
  const { ship, fault } = landingOf(dock, cursor, held ?? dock.ships[chosen]!);
  const own = view.waters[seat]!;
  const waters = { ...own, ships: own.ships.with(chosen, null) };
  const sea = drawChart(page, context, pitch, { owner: seat, waters, title: text('your-fleet') });
  drawHull(sea.berthOf(ship), ship, fault ? 'blocked' : 'chosen');
  setMouseArea(sea.cells, view);

  const panel = page
    .part(size.width + GAP, 0, DOCK_WIDTH - GAP, page.height)
    .centred(DOCK_WIDTH - GAP, 12);
  const write = (y: number, words: string, style: Style): void =>
    wrap(words, panel.width).forEach((line, down) => panel.put(0, y + down, line, style));
  const button = (name: string, label: string, style: Style = {}): Span => [
    `[ ${text(label)} ]`,
    style,
    () => press(name),
  ];
  const name = playerName(messages, shownPlayers, seat);
  const apart = view.touching ? '' : text('place-fleet.apart');
  write(0, text(people.length > 1 ? 'place-fleet.named' : 'place-fleet', { name }), { bold: true });
  write(2, `${text('place-fleet.about')} ${apart}`, GREY);
  write(6, format(fault ?? whereIs(view, chosen, ship)), fault ? { fg: 'red', bold: true } : {});
  panel.spans(0, 9, [button('turn', 'button-turn'), [' '], button('shuffle', 'button-shuffle')]);
  panel.spans(0, 11, [button('confirm', 'ready', { fg: 'blue', bold: true, inverse: true })]);
}
