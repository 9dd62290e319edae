import type { Seat } from '../../../engine/game.ts';
import type { Grid } from '../../../engine/grid.ts';
import { pieceInHand } from '../../../games/blocks/controls/cursor.ts';
import { isCurrent } from '../../../games/blocks/hint.ts';
import type { BlocksGame } from '../../../games/blocks/index.ts';
import { BLINK_TICKS } from '../../../games/blocks/locking.ts';
import type { Setup } from '../../../games/blocks/setup.ts';
import { cellsOf, type Piece } from '../../../games/blocks/shapes.ts';
import { landed } from '../../../games/blocks/stack.ts';
import { isOut } from '../../../games/blocks/targets.ts';
import type { Well } from '../../../games/blocks/well.ts';
import type { Stage } from '../../../play/stage.ts';
import type { Area } from '../../canvas.ts';
import type { Style } from '../../colours.ts';
import {
  DARK,
  drawTiles,
  EMPTY,
  EMPTY_TILE,
  FLASH,
  ghostOf,
  HINTED,
  type Tile,
  tileOf,
} from './tiles.ts';

const FLASH_MS = 90;
const BLINKS = 2;
const DANGER_ROWS = 4;
/** The rows above the well's rim where a new piece appears. */
const HEADROOM = { classic: 0, modern: 1, research: 4 };

/** Includes the walls and the floor. */
export function sizeOfWell({ width, height, style }: Setup, tile: Grid): Grid {
  return {
    width: width * tile.width + 2,
    height: Math.ceil((height + HEADROOM[style]) * tile.height) + 1,
  };
}

/** Classic rows blink before they clear. Modern rows clear at once and leave a flash. */
function flashingRows(area: Area, stage: Stage<BlocksGame>, seat: Seat): readonly number[] {
  const { view, setup, prefs } = stage;
  const { full, wait } = view.wells[seat]!;
  if (setup.style === 'classic') return ((wait / BLINK_TICKS) * BLINKS) % 1 <= 0.5 ? full : [];
  const lock = view.events.findLast((event) => event.kind === 'lock' && event.seat === seat);
  const left = FLASH_MS - stage.ageOf(lock);
  if (lock?.kind !== 'lock' || left <= 0 || !prefs.effects || !stage.running) return [];
  area.redrawIn(left / stage.speed);
  return lock.full;
}

/** The tiles of the falling piece, its ghost and the hint, by cell. */
function loosePieces(stage: Stage<BlocksGame>, seat: Seat): Map<number, Tile> {
  const { view, setup, prefs, hint, cursor, result } = stage;
  const well = view.wells[seat]!;
  const isOwn = seat === stage.viewer;
  const piece = pieceInHand(well, isOwn ? cursor : undefined);
  const tiles = new Map<number, Tile>();
  const addPiece = (each: Piece, tile: Tile): void =>
    cellsOf(each).forEach(({ x, y }) => tiles.set(y * setup.width + x, tile));
  if (!piece) return tiles;
  const isRival = setup.wells > 2 && !stage.people.includes(seat);
  if (prefs.ghost && !isRival && setup.style !== 'classic' && !result)
    addPiece(landed(well.stack, piece), ghostOf(piece.colour));
  if (isOwn && isCurrent(hint, well) && hint.piece) {
    hint.plan?.later.forEach(({ colour, cells }, at) => {
      const tile = { ...ghostOf(colour), signs: String(at + 2).padEnd(2) };
      for (const { x, y } of cells) tiles.set(y * setup.width + x, tile);
    });
    addPiece(hint.piece, HINTED);
  }
  addPiece(piece, tileOf(piece.colour));
  return tiles;
}

/** Shows incoming garbage on the left wall: hatched while it is pending, solid once it is due. */
function drawMeter(wall: Area, { incoming, ticks }: Well, tile: Grid): void {
  let rows = 0;
  const levels = incoming.map(({ rows: more, due }) => ({ top: (rows += more), due }));
  for (const { top, due } of levels.toReversed()) {
    const height = Math.min(wall.height, Math.ceil(top * tile.height));
    const isDue = due <= ticks;
    wall
      .part(0, wall.height - height, 1, height)
      .fill(isDue ? '█' : '▒', { fg: isDue ? 'red' : 'ochre' });
  }
}

/** Returns the area between the walls. */
export function drawWell(area: Area, stage: Stage<BlocksGame>, seat: Seat, tile: Grid): Area {
  const { setup, view } = stage;
  const well = view.wells[seat]!;
  const { stack } = well;
  const inside = area.part(1, 0, area.width - 2, area.height - 1);
  const loose = loosePieces(stage, seat);
  const flashing = flashingRows(area, stage, seat);
  const isLost = isOut(well);
  drawTiles(inside, tile, (x, y) => {
    const cell = y * setup.width + x;
    const colour = stack.colours[cell];
    if (flashing.includes(y)) return FLASH;
    return (
      loose.get(cell) ?? (colour ? tileOf(colour, isLost) : y < setup.height ? EMPTY : EMPTY_TILE)
    );
  });

  const style: Style = { fg: stack.top > setup.height - DANGER_ROWS ? 'red' : 'grey' };
  const [left, right, floor] = area.hasBlockColour
    ? ['▐', '▌', `▝${'▀'.repeat(inside.width)}▘`]
    : ['┃', '┃', `┗${'━'.repeat(inside.width)}┛`];
  const depth = Math.ceil(setup.height * tile.height);
  const walls = area.part(0, inside.height - depth, area.width, depth);
  drawMeter(walls.part(0, 0, 1, depth).fill(left, style), well, tile);
  walls.part(area.width - 1, 0, 1, depth).fill(right, style);
  area.put(0, inside.height, floor, style);

  // In a dig, the garbage itself shows what is left.
  const toGo = setup.dig ? 0 : setup.goal - well.lines;
  if (toGo > 0 && toGo < setup.height) {
    const y = depth - Math.ceil(toGo * tile.height);
    walls.put(area.width - 1, y, '◀', { fg: 'yellow', bg: DARK });
  }
  return inside;
}
