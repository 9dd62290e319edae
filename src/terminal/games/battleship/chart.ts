import type { Seat } from '../../../engine/game.ts';
import { type Grid, pointOf } from '../../../engine/grid.ts';
import type { Battleship } from '../../../games/battleship/index.ts';
import { clearedCells, lastShotAt, newsOf, shipAt } from '../../../games/battleship/news.ts';
import type { Shot, View, Waters } from '../../../games/battleship/rules.ts';
import { type Area, type Span, spansWidth } from '../../canvas.ts';
import { GREY, SEAT_COLOURS, type Style } from '../../colours.ts';
import type { BoardContext } from '../../game-ui.ts';
import { shorten, widthOf } from '../../text.ts';
import { drawBrackets, drawHeat, drawHull, drawMark, MARKS } from './marks.ts';
import { MARGIN, Sea, sizeOfSea } from './sea.ts';

const IMPACT_MS = 220;
const SHOT_STYLES: Record<Shot['kind'], Style> = {
  miss: {},
  hit: { fg: 'orange', bold: true },
  sunk: { fg: 'red', bold: true },
};

export interface Chart {
  readonly owner: Seat;
  readonly waters: Waters;
  readonly title: string;
  /** Shown instead of the last shot's result. */
  readonly prompt?: string | undefined;
  readonly aim?: number | undefined;
  readonly heat?: readonly number[] | undefined;
  /** The cell that the hint suggests. */
  readonly advised?: number | undefined;
}

/** Includes the title. The last shot's result overlaps the frame unless there is a spare row. */
export function sizeOfChart(grid: Grid, pitch: Grid): Grid {
  const { width, height } = sizeOfSea(grid, pitch);
  return { width, height: height + 1 };
}

/** A summary of the fleet: bars if they fit, otherwise the ships' lengths. */
function fleetSummaryOf({ fleet }: View, { sunk }: Waters, room: number): Span[] {
  const spans = (draw: (length: number, isSunk: boolean) => string): Span[] =>
    fleet.map((length, index) => {
      const isSunk = sunk.includes(index);
      return [` ${draw(length, isSunk)}`, isSunk ? { fg: 'red' } : GREY];
    });
  const forms = [
    spans((length, isSunk) => (isSunk ? '×' : '■').repeat(length)),
    spans((length, isSunk) => (isSunk ? '×' : String(length))),
  ];
  return forms.find((form) => spansWidth(form) <= room) ?? [];
}

function drawCells(sea: Sea, view: View, { waters, heat, advised }: Chart): void {
  const cleared = clearedCells(view, waters);
  waters.marks.forEach((mark, cell) => {
    const place = sea.placeOf(pointOf(view, cell));
    const ship = shipAt(view, waters, cell);
    if (cell === advised) drawMark(place.fill(' ', MARKS.hint.style), MARKS.hint);
    else if (mark === 'hit' && waters.sunk.includes(ship)) drawMark(place, MARKS.sunk);
    else if (mark === 'hit')
      drawMark(ship < 0 ? place.fill(' ', MARKS.hit.style) : place, MARKS.hit);
    else if (mark === 'miss') drawMark(place, MARKS.miss);
    else if (heat?.[cell]) drawHeat(place, heat[cell], ship >= 0);
    else if (cleared.includes(cell)) drawMark(place, MARKS.clear);
  });
}

/** Draws one player's waters, with a title, a fleet summary and the last shot's result. */
export function drawChart(
  area: Area,
  { stage, messages }: BoardContext<Battleship>,
  pitch: Grid,
  chart: Chart,
): Sea {
  const { view } = stage;
  const { owner, waters, title, prompt, aim } = chart;
  const { width, height } = sizeOfSea(view, pitch);
  const sea = new Sea(area.part(0, 1, width, height), view, pitch);
  const isUnderFire = view.phase === 'battle' && view.onTurn !== owner;
  sea.draw(isUnderFire ? 'yellow' : 'blue', aim === undefined ? undefined : pointOf(view, aim));
  waters.ships.forEach((ship, index) => {
    if (ship) drawHull(sea.berthOf(ship), ship, waters.sunk.includes(index) ? 'wreck' : 'afloat');
  });
  drawCells(sea, view, chart);

  const shot = lastShotAt(view, owner);
  if (shot) {
    const place = sea.placeOf(pointOf(view, shot.cell));
    const left = IMPACT_MS - stage.ageOf(shot);
    drawBrackets(place, '()', { ...MARKS[shot.kind].style, fg: 'white' });
    if (left > 0)
      place.fill(shot.kind === 'miss' ? '≈' : '*', { ...MARKS[shot.kind].style, inverse: true });
    if (left > 0 && stage.running) area.redrawIn(left / stage.speed);
  }
  if (aim !== undefined)
    drawBrackets(sea.placeOf(pointOf(view, aim)), '[]', {
      ...MARKS.hint.style,
      inverse: !area.hasColour,
    });

  const column = area.part(MARGIN, 0, width - MARGIN, area.height);
  column.put(0, 0, shorten(title, column.width), { fg: SEAT_COLOURS[owner], bold: true });
  const summary = fleetSummaryOf(view, waters, column.width - widthOf(title) - 1);
  column.spans(column.width - spansWidth(summary), 0, summary);

  const news = prompt ?? (shot && messages.format(newsOf(view, waters, shot)));
  const style = shot && !prompt ? SHOT_STYLES[shot.kind] : {};
  if (news && area.height > height + 1) column.centre(height + 1, news, style);
  else if (news) column.centre(height, ` ${news} `, { fg: 'white', bg: 'sea', bold: true });
  return sea;
}
