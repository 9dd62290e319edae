import { pieceInHand } from '../../../games/blocks/controls/cursor.ts';
import { ticksIn } from '../../../games/blocks/gravity.ts';
import { isCurrent } from '../../../games/blocks/hint.ts';
import type { BlocksGame } from '../../../games/blocks/index.ts';
import { BLINK_TICKS } from '../../../games/blocks/locking.ts';
import { END_MS } from '../../../games/blocks/rules.ts';
import { cellsOf, formOf } from '../../../games/blocks/shapes.ts';
import { landed } from '../../../games/blocks/stack.ts';
import { isOut } from '../../../games/blocks/targets.ts';
import type { Well } from '../../../games/blocks/well.ts';
import type { Stage } from '../../../play/stage.ts';
import { colour, prefersReducedMotion, themeVersion } from '../../theme.ts';
import { headroomOf } from './layout.ts';
import { Painter } from './painter.ts';
import type { Recall } from './recent-events.ts';
import { shadeOf } from './tiles.ts';

/** The duration of a locked piece's trail and flash, and of a modern line clear. */
const LOCK_MS = 170;
/** The fraction of `LOCK_MS` for which modern rows flash before the stack falls on them. */
const FLASH_FRACTION = 0.4;
const SETTLE_MS = 120;
const BLINKS = 2;
const DANGER_ROWS = 4;

interface DrawContext {
  readonly paint: Painter;
  readonly stage: Stage<BlocksGame>;
  readonly seat: number;
  readonly well: Well;
  /** Always returns undefined if the player has turned effects off. */
  readonly recall: Recall;
}

/** How far above its real position each row is drawn, while the stack falls or is pushed up. */
function liftOf({ stage, recall }: DrawContext): (y: number) => number {
  const rise = recall('rise', SETTLE_MS);
  if (rise) return () => -rise.event.rows * (1 - rise.progress) ** 2;
  const isClassic = stage.setup.style === 'classic';
  const clear = isClassic ? recall('settle', SETTLE_MS) : recall('lock', LOCK_MS);
  if (!clear) return () => 0;
  const fallen = isClassic
    ? clear.progress
    : Math.max(0, (clear.progress - FLASH_FRACTION) / (1 - FLASH_FRACTION));
  return (y) => clear.event.full.filter((row, gone) => row - gone <= y).length * (1 - fallen ** 2);
}

function drawStack(drawContext: DrawContext): void {
  const { paint, well } = drawContext;
  const { width, colours, top } = well.stack;
  const lift = liftOf(drawContext);
  for (let y = 0; y < top; y++) {
    const shownAt = y + lift(y);
    for (let x = 0; x < width; x++) {
      const tint = colours[y * width + x]!;
      if (tint > 0) paint.tile(tint, x, shownAt);
    }
  }
  const left = well.wait / BLINK_TICKS;
  for (const y of well.full) {
    if (prefersReducedMotion()) paint.box(colour('well'), 1 - left, { x: 0, y }, width);
    else if ((left * BLINKS) % 1 <= 0.5) paint.box(colour('white'), 0.88, { x: 0, y }, width);
  }
}

function drawTrail({ paint, recall }: DrawContext): void {
  const lock = recall('lock', LOCK_MS);
  if (!lock || lock.event.fell === 0) return;
  const { piece, fell } = lock.event;
  const { left, bottom, width, rows } = formOf(piece);
  const y = piece.y + bottom + rows.length - 1;
  const fade = paint.context.createLinearGradient(0, paint.level(y), 0, paint.level(y + fell));
  fade.addColorStop(0, shadeOf(piece.colour));
  fade.addColorStop(1, shadeOf(piece.colour, 'transparent', 100));
  paint.box(fade, 0.3 * (1 - lock.progress), { x: piece.x + left, y }, width, fell);
}

function drawFlash({ paint, stage, recall }: DrawContext): void {
  const lock = recall('lock', LOCK_MS);
  if (!lock) return;
  const { piece, full } = lock.event;
  const { width, style } = stage.setup;
  const left = 1 - lock.progress;
  if (full.length === 0) {
    for (const cell of cellsOf(piece)) paint.box(colour('white'), 0.45 * left * left, cell);
  } else if (style !== 'classic') {
    // The cells shrink away, those nearest to the piece first.
    const light = shadeOf(piece.colour, 'white', 75);
    for (let x = 0; x < width; x++) {
      const late = Math.abs(x - piece.x - 1.5) / width;
      const size = Math.max(0, Math.min(0.92, left * (1 + late) * 1.2 - 0.3));
      const margin = (1 - size) / 2;
      for (const y of full) paint.box(light, 1, { x: x + margin, y: y + margin }, size, size);
    }
  }
}

function drawPiece({ paint, stage, seat, well }: DrawContext): void {
  const { setup, prefs, hint } = stage;
  const isOwn = seat === stage.viewer;
  const piece = pieceInHand(well, isOwn ? stage.cursor : undefined);
  if (!piece) return;
  const isRival = setup.wells > 2 && !stage.people.includes(seat);
  if (prefs.ghost && !isRival && setup.style !== 'classic' && !stage.result) {
    const ghost = cellsOf(landed(well.stack, piece));
    for (const cell of ghost) paint.box(shadeOf(piece.colour), 0.2, cell);
    paint.outline(shadeOf(piece.colour, 'white', 15), ghost);
  }
  if (isOwn && isCurrent(hint, well) && hint.piece) {
    hint.plan?.later.forEach(({ colour: tint, cells }, at) => {
      for (const cell of cells) paint.box(shadeOf(tint), 0.3, cell);
      paint.outline(shadeOf(tint), cells);
      paint.label(colour('white'), String(at + 2), cells[1]!);
    });
    const place = cellsOf(hint.piece);
    for (const cell of place) paint.box(colour('white'), 0.16, cell);
    paint.outline(colour('white'), place, true);
    if (hint.plan) paint.label(colour('white'), '1', place[1]!);
  }
  const rested = Math.min(1, well.fall.rested / (ticksIn(setup.lockMs) || 1));
  for (const cell of cellsOf(piece)) {
    paint.tile(piece.colour, cell.x, cell.y);
    if (rested > 0) paint.box(colour('well'), 0.45 * rested, cell);
  }
}

function drawMarks({ paint, stage: { setup }, well }: DrawContext): void {
  // In a dig, the garbage itself shows what is left.
  const toGo = setup.dig ? 0 : setup.goal - well.lines;
  if (toGo > 0 && toGo < setup.height) paint.rule(colour('brass'), toGo, true);
  const headroom = headroomOf(setup);
  if (headroom === 0) return;
  const isInDanger = well.stack.top > setup.height - DANGER_ROWS;
  paint.box(colour('well'), 1, { x: 0, y: setup.height }, setup.width, headroom);
  if (isInDanger) paint.box(colour('red'), 0.18, { x: 0, y: setup.height }, setup.width, headroom);
  paint.rule(isInDanger ? colour('red') : colour('well white 22'), setup.height, !isInDanger);
}

function lossOf(recall: Recall): { progress: number } | undefined {
  return recall('end', END_MS) ?? recall('out', END_MS);
}

/** A lost well dims from the floor up, but stays readable. */
function drawLoss({ paint, stage, well, recall }: DrawContext): void {
  if (!isOut(well)) return;
  const rows = (stage.setup.height + headroomOf(stage.setup)) * (lossOf(recall)?.progress ?? 1);
  paint.box(colour('well'), 0.42, { x: 0, y: 0 }, stage.setup.width, Math.ceil(rows));
  if (well.piece) paint.outline(colour('white'), cellsOf(well.piece));
}

/** A cache key that changes only when the well needs a repaint. Most frames need none. */
export function repaintKeyOf(stage: Stage<BlocksGame>, seat: number, recall: Recall): string {
  const { view, cursor, hint, prefs, result } = stage;
  const { piece, pieces, fall, wait, ending } = view.wells[seat]!;
  const effect = lossOf(recall) ?? recall('lock', LOCK_MS) ?? recall('settle', SETTLE_MS);
  const moment = [effect?.progress, themeVersion(), fall.rested, wait];
  return JSON.stringify([moment, piece, pieces, ending, cursor?.aim, hint, prefs, result]);
}

export function drawWell(
  context: CanvasRenderingContext2D,
  stage: Stage<BlocksGame>,
  seat: number,
  recall: Recall,
): void {
  const drawContext: DrawContext = {
    paint: new Painter(context, stage.setup.width),
    stage,
    seat,
    well: stage.view.wells[seat]!,
    recall: stage.prefs.effects && !prefersReducedMotion() ? recall : () => undefined,
  };
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  for (const draw of [drawMarks, drawTrail, drawStack, drawFlash, drawPiece, drawLoss])
    draw(drawContext);
}
