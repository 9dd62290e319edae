import { pointOf } from '../../../engine/grid.ts';
import { windowOf } from '../../../games/caves/cave.ts';
import type { Area as Part } from '../../../games/caves/editor/shapes.ts';
import type { CavesGame } from '../../../games/caves/index.ts';
import { Guide } from '../../../play/games/caves/guide.ts';
import type { Stage } from '../../../play/stage.ts';
import { type Area, type Span, spansWidth } from '../../canvas.ts';
import { GREY } from '../../colours.ts';
import type { BoardContext } from '../../game-ui.ts';
import { wrap } from '../../text.ts';
import { notesOf } from './guide.ts';
import { Looks } from './looks.ts';
import { drawCells, drawLarge, drawWhole, fits, follow, viewSizeOf } from './map.ts';
import type { Tile } from './tile.ts';

/** The camera does not move while the miner is in the middle fifth of the view. */
const MARGIN = 0.4;
/** Cells are drawn at double size if the whole cave, or at least this much of it, still fits. */
const MIN_ZOOMED_VIEW = { width: 36, height: 20 };
const DESCRIPTION_WIDTH = 100;

/** A community cave keeps this many rows for its notes, if it can spare them, so that it never moves. */
const NOTE_ROWS = 3;

const cameras = new WeakMap<Stage<CavesGame>, Part>();
const companions = new WeakMap<Stage<CavesGame>, { guide: Guide; looks: Looks }>();

function companionsOf({ stage, messages, settings }: BoardContext<CavesGame>): {
  guide: Guide;
  looks: Looks;
} {
  if (!companions.has(stage)) {
    const guide = new Guide(stage, messages, settings);
    companions.set(stage, { guide, looks: new Looks(stage.setup.cave) });
  }
  return companions.get(stage)!;
}

function descriptionOf({ stage, messages }: BoardContext<CavesGame>, width: number): string[] {
  const { set, number } = stage.setup;
  const description = set === undefined ? messages.find(`cave-${number}.about`) : undefined;
  return wrap(description ?? '', Math.min(DESCRIPTION_WIDTH, width - 2));
}

export function drawBoard(area: Area, context: BoardContext<CavesGame>): void {
  const { stage } = context;
  const { view, setup, cursor } = stage;
  const bounds = windowOf(setup.cave);
  const miner = pointOf(view, view.player.cell);
  const { guide, looks } = companionsOf(context);
  const look = (element: number): Tile => looks.ofCell(element, view);

  const description = descriptionOf(context, area.width);
  const halved = { width: area.width >> 1, height: area.height >> 1 };
  const canZoom = fits(halved, MIN_ZOOMED_VIEW) && !cursor?.whole;
  const scale = area.hasBlockColour && (canZoom || fits(halved, bounds)) ? 2 : 1;
  const height = scale * Math.min(bounds.height, Math.floor(area.height / scale));
  const wanted = setup.cave.physics ? NOTE_ROWS : description.length && description.length + 1;
  const above = height + wanted <= area.height ? wanted : 0;
  const block = area.centred(area.width, Math.min(area.height, above + height));
  const room = block.part(0, above, block.width, block.height - above);

  const viewSize = viewSizeOf(scale > 1 ? halved : room, bounds);
  const last = cameras.get(stage);
  const camera = follow({ ...bounds, ...last, ...viewSize }, bounds, miner, last ? MARGIN : 0.5);
  cameras.set(stage, camera);
  if (scale > 1) drawLarge(room, view, camera, look);
  else if (cursor?.whole) drawWhole(room, view, bounds, look);
  else drawCells(room, view, camera, look);

  const hidesDescription = above === 0 && (view.started || cursor?.whole);
  const style = view.started ? GREY : { bold: true };
  const lines = setup.cave.physics
    ? notesOf(area, context, guide, looks)
    : description.flatMap((line): Span[][] => (hidesDescription ? [] : [[[line, style]]]));
  // If the cave fills every row, the lines cover the half without the miner.
  const isBelow = above === 0 && miner.y - camera.y < camera.height / 2;
  const strip = block
    .part(0, isBelow ? block.height - lines.length : 0, block.width, lines.length)
    .fill();
  const widest = Math.max(...lines.map(spansWidth));
  lines.forEach((line, y) => {
    const width = setup.cave.physics ? widest : spansWidth(line);
    strip.spans(Math.max(0, (strip.width - width) >> 1), y, line);
  });
}
