import type { Seat } from '../../../engine/game.ts';
import type { Grid } from '../../../engine/grid.ts';
import { heatOf } from '../../../games/battleship/bots/heat.ts';
import { enemyOf } from '../../../games/battleship/chart.ts';
import { promptOf } from '../../../games/battleship/controls/aiming.ts';
import type { Battleship } from '../../../games/battleship/index.ts';
import { fleetTitle } from '../../../i18n/battleship-wording.ts';
import type { Area, Span } from '../../canvas.ts';
import { GREY } from '../../colours.ts';
import type { BoardContext } from '../../game-ui.ts';
import { keyValuesOf } from '../../ui/help.ts';
import { type Chart, drawChart, sizeOfChart } from './chart.ts';
import { MARKS } from './marks.ts';
import { CELL_SPACINGS, MARGIN, type Sea } from './sea.ts';

type Context = BoardContext<Battleship>;

/** The rows under the first chart: the last shot's result, a gap and the footer. */
export const FOOT = 3;
export const GAP = 2;

/**
 * Draws charts side by side, as large as they fit, with a footer. Unless `equals` is set, the first
 * of two may be smaller, with the footer under it. Returns the last chart's sea.
 */
function drawCharts(
  area: Area,
  context: Context,
  charts: readonly Chart[],
  { footer, equals }: { footer: readonly Span[]; equals: boolean },
): Sea {
  const sizesOf = (pitches: readonly Grid[]): Grid[] =>
    pitches.map((pitch) => sizeOfChart(context.stage.view, pitch));
  const pageOf = (sizes: Grid[]): Grid => ({
    width: sizes.reduce((sum, { width }) => sum + GAP + width, -GAP),
    height: Math.max(sizes[0]!.height + (equals || sizes[1] ? FOOT : 0), sizes.at(-1)!.height),
  });
  const pitches = CELL_SPACINGS.flatMap((last, at) =>
    charts.length === 1
      ? [[last]]
      : CELL_SPACINGS.slice(at, equals ? at + 1 : undefined).map((first) => [first, last]),
  ).find((each) => {
    const { width, height } = pageOf(sizesOf(each));
    return width <= area.width && height <= area.height;
  })!;

  const sizes = sizesOf(pitches);
  const { width, height } = pageOf(sizes);
  const first = sizes[0]!;
  const page = area.centred(
    width,
    Math.min(area.height, Math.max(height, sizes.at(-1)!.height + 1)),
  );
  const isUneven = first.height < sizes.at(-1)!.height;
  const foot = isUneven
    ? page.part(MARGIN, first.height + FOOT - 1, first.width - MARGIN)
    : area.part(MARGIN, page.top - area.top + first.height + FOOT - 1, area.width - MARGIN);
  if (first.height + FOOT <= page.height) foot.centreSpans(0, footer);
  return charts
    .map((chart, at) => {
      const slot = page.part(at * (first.width + GAP), 0, sizes[at]!.width, page.height);
      return drawChart(slot, context, pitches[at]!, chart);
    })
    .at(-1)!;
}

/** Draws the player's own waters and the enemy's. Only the enemy's take mouse input. */
export function drawBattle(area: Area, context: Context, seat: Seat): void {
  const { stage, messages, setMouseArea } = context;
  const { view, setup, cursor, hint } = stage;
  const chartOf = (owner: Seat): Chart => ({
    owner,
    waters: view.waters[owner]!,
    title: fleetTitle(context.messages, context.stage, owner),
  });
  const prompt = cursor && !stage.result ? promptOf(cursor, view, seat) : undefined;
  const target = {
    ...chartOf(enemyOf(seat)),
    prompt:
      prompt &&
      messages.text(prompt.id, { ...keyValuesOf(messages, context.keySets), ...prompt.values }),
    aim: view.phase === 'battle' && cursor?.by ? cursor.aim : undefined,
    heat: hint?.heat,
    advised: hint?.cell,
  };
  const footer = (['miss', 'hit', 'sunk'] as const).flatMap((mark): Span[] => [
    [MARKS[mark].sign, MARKS[mark].style],
    [` ${messages.text(`mark-${mark}`)} `, GREY],
  ]);
  const charts = setup.players > 1 ? [chartOf(seat), target] : [target];
  // At the end both fleets are visible, and the result needs the last rows.
  const equals = view.phase === 'over' && stage.settled;
  setMouseArea(drawCharts(area, context, charts, { footer, equals }).cells, view);
}

/** Draws a game between bots, or a replay. The viewer chooses how much is revealed. */
export function drawWatched(area: Area, context: Context): void {
  const { stage, switchFor } = context;
  const { view, setup, prefs, matchInfo, people } = stage;
  const charts = (setup.players > 1 ? [0, 1] : [1]).map((owner): Chart => {
    const waters = stage.peek(prefs.fleets ? owner : 'spectator')!.waters[owner]!;
    const shooter = matchInfo.players[enemyOf(owner)]!;
    const isHot = prefs.heat && !stage.isRemote && view.phase === 'battle';
    const heat = isHot ? heatOf(shooter, enemyOf(owner), view, waters, setup) : undefined;
    return { owner, waters, title: fleetTitle(context.messages, context.stage, owner), heat };
  });
  const footer = stage.isRemote
    ? []
    : [
        ...switchFor('fleets', 'f'),
        ...(people.length < setup.players ? switchFor('heat', 't') : []),
      ];
  drawCharts(area, context, charts, { footer, equals: true });
}
