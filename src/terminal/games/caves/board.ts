import { pointOf } from '../../../engine/grid.ts';
import { windowOf } from '../../../games/caves/cave.ts';
import type { Area as Part } from '../../../games/caves/editor/shapes.ts';
import type { CavesGame } from '../../../games/caves/index.ts';
import type { Stage } from '../../../play/stage.ts';
import type { Area } from '../../canvas.ts';
import { SOFT } from '../../colours.ts';
import type { BoardContext } from '../../game-ui.ts';
import { wrap } from '../../text.ts';
import { drawCells, drawLarge, drawWhole, fits, follow, sightOf } from './map.ts';
import { type Tile, tileOf } from './tiles.ts';

/** The view stands still while the miner is in its middle fifth. */
const MARGIN = 0.4;
/** Cells are drawn twice as large if all of them, or this many, are then in sight. */
const AMPLE = { width: 36, height: 20 };
const IDEA_WIDTH = 100;

const cameras = new WeakMap<Stage<CavesGame>, Part>();

function ideaOf({ stage, messages }: BoardContext<CavesGame>, width: number): string[] {
  const { set, number } = stage.setup;
  const idea = set === undefined ? messages.find(`cave-${number}.about`) : undefined;
  return wrap(idea ?? '', Math.min(IDEA_WIDTH, width - 2));
}

export function drawBoard(area: Area, context: BoardContext<CavesGame>): void {
  const { stage } = context;
  const { view, setup, cursor } = stage;
  const bounds = windowOf(setup.cave);
  const miner = pointOf(view, view.player.cell);
  const look = (element: number): Tile =>
    tileOf(element, view.blastStages, view.magic === 'active');

  const idea = ideaOf(context, area.width);
  const halved = { width: area.width >> 1, height: area.height >> 1 };
  const isAmple = fits(halved, AMPLE) && !cursor?.whole;
  const scale = area.isRich && (isAmple || fits(halved, bounds)) ? 2 : 1;
  const height = scale * Math.min(bounds.height, Math.floor(area.height / scale));
  const above = idea.length > 0 && height + idea.length < area.height ? idea.length + 1 : 0;
  const block = area.centred(area.width, Math.min(area.height, above + height));
  const room = block.part(0, above, block.width, block.height - above);

  const sight = sightOf(scale > 1 ? halved : room, bounds);
  const last = cameras.get(stage);
  const camera = follow({ ...bounds, ...last, ...sight }, bounds, miner, last ? MARGIN : 0.5);
  cameras.set(stage, camera);
  if (scale > 1) drawLarge(room, view, camera, look);
  else if (cursor?.whole) drawWhole(room, view, bounds, look);
  else drawCells(room, view, camera, look);

  // Where the cave takes every row, its idea lies over the half without the miner until he moves.
  if (above === 0 && (view.started || cursor?.whole)) return;
  const top =
    above === 0 && miner.y - camera.y < camera.height / 2 ? block.height - idea.length : 0;
  const strip = block.part(0, top, block.width, idea.length).fill();
  idea.forEach((line, y) => strip.centre(y, line, view.started ? SOFT : { bold: true }));
}
