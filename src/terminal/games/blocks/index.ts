import type { Seat } from '../../../engine/game.ts';
import { type Grid, range } from '../../../engine/grid.ts';
import { BEAT_TICKS } from '../../../games/blocks/falling.ts';
import type { BlocksGame } from '../../../games/blocks/index.ts';
import { needsStart } from '../../../games/blocks/rules.ts';
import type { Setup } from '../../../games/blocks/setup.ts';
import { rivalSeats } from '../../../games/blocks/targets.ts';
import { playerName } from '../../../i18n/wording.ts';
import type { Stage } from '../../../play/stage.ts';
import type { Area } from '../../canvas.ts';
import { SEAT_COLOURS } from '../../colours.ts';
import type { BoardContext, GameUi } from '../../game-ui.ts';
import { wrap } from '../../text.ts';
import { keyValuesOf } from '../../ui/help.ts';
import { drawOutNote } from '../../ui/out-note.ts';
import { withoutMusic } from './keys.ts';
import {
  calloutPanel,
  drawKeys,
  figuresPanel,
  holdPanel,
  keyLines,
  nextPanel,
  type Panel,
  type SeatContext,
  tap,
} from './panels.ts';
import { arrangements, drawRivals, type RivalsLayout } from './rivals.ts';
import { DARK } from './tiles.ts';
import { drawNews, epilogue, onSession } from './training.ts';
import { drawWell, sizeOfWell } from './well.ts';

const WHOLE: Grid = { width: 2, height: 1 };
const HALF: Grid = { width: 1, height: 0.5 };
/** The tile sizes, largest first. Tiles 0.75 of a row tall fit 28 rows into 21. */
const TILES = [
  { width: 4, height: 2 },
  { width: 3, height: 1.5 },
  WHOLE,
  { width: 2, height: 0.75 },
  HALF,
];
const ASCII_TILES = [TILES[0]!, WHOLE, { width: 2, height: 0.5 }, HALF];
/** The width of a column of panels, including the gap beside it. */
const SIDE_WIDTH = 13;
/** Two people at a table have narrower panels, to leave room for the others. */
const SHARED_SIDE_WIDTH = 11;
const USUAL_WIDTH = 80;
const MIN_HEIGHT = 12;

function stack(area: Area, context: SeatContext, panels: readonly (Panel | false)[]): void {
  let y = 0;
  for (const panel of panels) {
    if (panel && y < area.height)
      y += panel(area.part(0, y, area.width, area.height - y), context) + 1;
  }
}

/** Draws the countdown or the start prompt over a well. */
function drawStartPrompt(inside: Area, context: SeatContext): void {
  const { stage, messages, seat } = context;
  const { setup, view, cursor, people } = stage;
  const { wait, full } = view.wells[seat]!;
  const y = Math.floor(inside.height / 5);
  const button = { fg: 'white', bg: 'raspberry', bold: true } as const;
  if (wait > 0 && full.length === 0)
    inside.centre(y, `  ${Math.ceil(wait / BEAT_TICKS)}  `, button);
  if (view.started || stage.isRemote || !needsStart(setup) || !cursor || !people.includes(seat))
    return;
  const label = messages.text(setup.wells > 1 ? 'start' : 'new-game');
  inside.centreSpans(y, [[`[ ${label} ]`, button, () => tap(context, 'confirm')]]);
  const own = context.keySets[people.indexOf(seat)] ?? {};
  const invitation = wrap(messages.text('invite', keyValuesOf(messages, [own])), inside.width - 2);
  // Two players' keys do not fit in the help line.
  const keys = people.length > 1 ? keyLines(context) : [];
  const width = Math.max(...keys.map(([, use]) => use.length));
  const listed = keys.map(([key, use]) => `${key} ${use.padEnd(width)}`);
  const lines = [
    ...invitation,
    '',
    ...(listed.every(({ length }) => length <= inside.width) ? listed : []),
  ];
  inside.part(0, y + 1, inside.width, lines.length + 1).fill(' ', { bg: DARK });
  lines.forEach((line, down) => inside.centre(y + 2 + down, line, { fg: 'stone', bg: DARK }));
}

/** One seat's well, with a column of panels on its right, and on its left too if there is room. */
function drawSeat(area: Area, context: SeatContext, tile: Grid): void {
  const { stage, messages, seat, setMouseArea } = context;
  const { setup, shownPlayers, viewer } = stage;
  const size = sizeOfWell(setup, tile);
  const height = Math.max(size.height, MIN_HEIGHT);
  const isWide = area.width >= size.width + 2 * SIDE_WIDTH + 2;
  const side = Math.min(SIDE_WIDTH, area.width - size.width);
  const page = area.centred(size.width + (isWide ? 2 : 1) * side, height);
  const well = page.part(isWide ? SIDE_WIDTH : 0, 0, size.width, size.height);
  const inside = drawWell(well, stage, seat, tile);
  if (seat === viewer)
    setMouseArea(inside, { width: setup.width, height: inside.height / tile.height });
  drawStartPrompt(inside, context);
  drawNews(inside, context);
  drawOutNote(inside, stage, messages);
  const { target } = stage.view.wells[seat]!;
  if (target !== undefined)
    inside.put(inside.width - 2, 0, `→${target + 1}`, { fg: 'yellow', bg: DARK, bold: true });
  if (setup.wells > 1) {
    const name = playerName(messages, shownPlayers, seat);
    well.centre(size.height - 1, ` ${name} `, { fg: SEAT_COLOURS[seat], bold: true });
  }

  const isModern = setup.style === 'modern';
  const spare = isWide || !isModern || area.canvas.display.ascii ? WHOLE : HALF;
  const hold = isModern && holdPanel(spare);
  const next = setup.previews > 0 && nextPanel(spare);
  const rightAt = page.width - side + 1;
  const right = page.part(rightAt, 0, side - 1, height);
  if (!isWide) return stack(right, context, [hold, next, calloutPanel, figuresPanel]);
  stack(page.part(0, 0, SIDE_WIDTH - 1, height), context, [hold, figuresPanel, calloutPanel]);
  stack(right, context, [next]);
  const beside = area.left + area.width - right.left;
  if (!isModern && !stage.result)
    drawKeys(right.part(0, next ? 7 : 0, beside, height - 7), context);
}

function minSizeFor(setup: Setup, tile: Grid): Grid {
  const { width, height } = sizeOfWell(setup, tile);
  return { width: setup.wells * (width + SIDE_WIDTH + 1), height: Math.max(height, MIN_HEIGHT) };
}

interface TableLayout extends Grid {
  readonly tile: Grid;
  /** The width of one person's well with its panels. */
  readonly seatWidth: number;
  readonly rivals: RivalsLayout;
}

/** The layouts for more than two wells, from the largest to the smallest. */
function tableLayouts(
  setup: Setup,
  people: readonly Seat[],
  tiles: readonly Grid[],
): TableLayout[] {
  const count = rivalSeats(setup.wells, people).length;
  const own = setup.wells - count;
  return tiles.flatMap((tile, index) => {
    const well = sizeOfWell(setup, tile);
    const seatWidth = well.width + (own > 1 ? SHARED_SIDE_WIDTH : SIDE_WIDTH);
    const smaller = own === 0 ? [tile] : tiles.slice(Math.min(index + 1, tiles.length - 1));
    return smaller
      .flatMap((each) => arrangements(setup, count, each))
      .map((rivals) => ({
        tile,
        seatWidth,
        rivals,
        width: own * seatWidth + rivals.width,
        height: Math.max(own > 0 ? well.height : 0, rivals.height, MIN_HEIGHT),
      }));
  });
}

/** The seats whose wells are large. At the end all the wells matter alike. */
function largeSeats({ people, result }: Stage<BlocksGame>): readonly Seat[] {
  return result ? [] : people.slice(0, 2);
}

/** The small wells are in one row if a usual window is wide enough for that, and otherwise in two. */
function minTableSize(stage: Stage<BlocksGame>): Grid {
  const { setup, people } = stage;
  const isOneRow = tableLayouts(setup, people, [HALF])[0]!.width <= USUAL_WIDTH;
  return tableLayouts(setup, largeSeats(stage), [HALF]).at(isOneRow ? 0 : -1)!;
}

function drawTable(area: Area, context: BoardContext<BlocksGame>, tiles: readonly Grid[]): void {
  const { setup } = context.stage;
  const large = largeSeats(context.stage);
  const { tile, seatWidth, rivals, width, height } = tableLayouts(setup, large, tiles).find(
    (each) => each.width <= area.width && each.height <= area.height,
  )!;
  const page = area.centred(width, height);
  large.forEach((seat, index) => {
    drawSeat(page.part(index * seatWidth, 0, seatWidth, height), { ...context, seat }, tile);
  });
  const beside = page.part(width - rivals.width, 0, rivals.width, height);
  const seats = rivalSeats(setup.wells, large);
  drawRivals(beside.centred(rivals.width, rivals.height), context, seats, rivals);
}

export const ui: GameUi<BlocksGame> = {
  adapt: withoutMusic,
  onSession,
  epilogue,
  pages: ['position'],
  showPage: async (_page, context) =>
    (await context.app.prepare(import('./practice/index.ts'))).editGame(context),
  open: async (file, context) =>
    (await context.app.prepare(import('./practice/index.ts'))).openPosition(file, context),
  unusedPrefs: ['touch'],
  minSize: (stage) => (stage.setup.wells > 2 ? minTableSize(stage) : minSizeFor(stage.setup, HALF)),

  draw(area, context) {
    const { setup } = context.stage;
    const tiles = area.canvas.display.ascii ? ASCII_TILES : TILES;
    if (setup.wells > 2) return drawTable(area, context, tiles);
    const tile = tiles.find((each) => {
      const { width, height } = minSizeFor(setup, each);
      return width <= area.width && height <= area.height;
    })!;
    const width = Math.floor(area.width / setup.wells);
    for (const seat of range(setup.wells)) {
      drawSeat(area.part(seat * width, 0, width, area.height), { ...context, seat }, tile);
    }
  },

  ringsBell: (event, { setup, people }) =>
    event.kind === 'end' ||
    event.kind === 'out' ||
    ((setup.wells <= 2 || people.includes(event.seat)) &&
      (event.kind === 'warning' || (event.kind === 'lock' && event.full.length > 0))),
};
