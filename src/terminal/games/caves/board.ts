import { pointOf } from '../../../engine/grid.ts';
import { windowOf } from '../../../games/caves/cave.ts';
import type { Area as Part } from '../../../games/caves/editor/shapes.ts';
import type { CavesGame } from '../../../games/caves/index.ts';
import type { Stage } from '../../../play/stage.ts';
import type { Area } from '../../canvas.ts';
import { GREY } from '../../colours.ts';
import type { BoardContext } from '../../game-ui.ts';
import { wrap } from '../../text.ts';
import { drawCells, drawLarge, drawWhole, fits, follow, viewSizeOf } from './map.ts';
import { type Tile, tileOf } from './tiles.ts';

/** The camera does not move while the miner is in the middle fifth of the view. */
const MARGIN = 0.4;
/** Cells are drawn at double size if the whole cave, or at least this much of it, still fits. */
const MIN_ZOOMED_VIEW = { width: 36, height: 20 };
const DESCRIPTION_WIDTH = 100;

const cameras = new WeakMap<Stage<CavesGame>, Part>();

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
  const look = (element: number): Tile =>
    tileOf(element, view.blastStages, view.magic === 'active');

  const description = descriptionOf(context, area.width);
  const halved = { width: area.width >> 1, height: area.height >> 1 };
  const canZoom = fits(halved, MIN_ZOOMED_VIEW) && !cursor?.whole;
  const scale = area.hasBlockColour && (canZoom || fits(halved, bounds)) ? 2 : 1;
  const height = scale * Math.min(bounds.height, Math.floor(area.height / scale));
  const above =
    description.length > 0 && height + description.length < area.height
      ? description.length + 1
      : 0;
  const block = area.centred(area.width, Math.min(area.height, above + height));
  const room = block.part(0, above, block.width, block.height - above);

  const viewSize = viewSizeOf(scale > 1 ? halved : room, bounds);
  const last = cameras.get(stage);
  const camera = follow({ ...bounds, ...last, ...viewSize }, bounds, miner, last ? MARGIN : 0.5);
  cameras.set(stage, camera);
  if (scale > 1) drawLarge(room, view, camera, look);
  else if (cursor?.whole) drawWhole(room, view, bounds, look);
  else drawCells(room, view, camera, look);

  // If the cave fills every row, its description covers the half without the miner until he moves.
  if (above === 0 && (view.started || cursor?.whole)) return;
  const top =
    above === 0 && miner.y - camera.y < camera.height / 2 ? block.height - description.length : 0;
  const strip = block.part(0, top, block.width, description.length).fill();
  description.forEach((line, y) => strip.centre(y, line, view.started ? GREY : { bold: true }));
}
