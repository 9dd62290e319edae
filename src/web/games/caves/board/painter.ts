import { type Point, STEP } from '../../../../engine/grid.ts';
import { type Element, isGrown, OPEN_EXIT } from '../../../../games/caves/elements.ts';
import type { CavesGame } from '../../../../games/caves/index.ts';
import { WAYS } from '../../../../games/caves/moves.ts';
import { EXIT_MS, type View } from '../../../../games/caves/rules.ts';
import { UNCHANGED } from '../../../../games/caves/world.ts';
import type { Stage } from '../../../../play/stage.ts';
import { prefersReducedMotion, themeVersion } from '../../../theme.ts';
import {
  type Context,
  fill,
  inCell,
  oval,
  sprite,
  stroke,
  type Tints,
  withTints,
} from '../art/brush.ts';
import { backdrop } from '../art/ground.ts';
import { drawMiner, lamplight, type Pose } from '../art/miner.ts';
import { drawSky } from '../art/sky.ts';
import { drawDots, lookOf, MIN_SPRITE_SIZE } from '../art/tiles.ts';
import { type Area, Camera, type Framing } from './camera.ts';
import { Damage, touches } from './damage.ts';
import { ASLEEP, CHEERING, idlePose, poseOf } from './poses.ts';
import { drawScene, GONE_AT, placeOf, type Scene } from './scene.ts';
import { animatingAreas, type Spot, spotsIn, spotsOf } from './spots.ts';
import { Terrain } from './terrain.ts';

const BEAT_MS = 55;
const SHAKE_MS = 320;
/** With more cells than this visible, the cave is redrawn only once per step. */
const MAX_ANIMATED_CELLS = 4000;
const BACKDROP_CELLS = 9;

/** The canvas says what it shows, so that a bot's marks can follow the camera. */
export interface CameraCanvas {
  readonly camera?: Pick<Scene, 'shown' | 'size'>;
}

/** How a community cave differs in its looks: by its own colours, and by things that pass for others. */
export interface Dress {
  readonly tints: Tints | undefined;
  disguised(view: View): View;
  /** Only there is the miner ever unborn. It draws in the units of his cell. */
  drawHatching(scene: Scene, element: Element, pose: Pose): void;
}

/** Draws a stage's cave, frame after frame. */
export class Painter {
  readonly #stage: Stage<CavesGame>;
  readonly #dress: Dress | undefined;
  readonly #camera = new Camera();
  readonly #terrain = new Terrain();
  readonly #damage = new Damage();
  #snapshot: { steps: number; cells: Uint8Array; before: Uint8Array } | undefined;
  #visible: { edition: string; spots: readonly Spot[] } | undefined;
  #paintedKey = '';
  #shift: string | undefined;
  #busyAt = 0;

  constructor(stage: Stage<CavesGame>, dress?: Dress) {
    this.#stage = stage;
    this.#dress = dress;
  }

  paint(context: Context, framing: Framing, resized: boolean): void {
    withTints(this.#dress?.tints, () => this.#paint(context, framing, resized));
  }

  #paint(context: Context, framing: Framing, resized: boolean): void {
    const stage = this.#stage;
    stage.sync();
    const { now } = stage;
    const view = this.#dress?.disguised(stage.view) ?? stage.view;
    const { size, width, height } = framing;
    const isCrowded = size < MIN_SPRITE_SIZE || (width * height) / size ** 2 > MAX_ANIMATED_CELLS;
    const frameKey = [
      isCrowded || now,
      view.steps,
      size,
      stage.cursor?.whole,
      themeVersion(),
    ].join();
    if (frameKey === this.#paintedKey && !resized) return;
    this.#paintedKey = frameKey;

    // The game clock stops as the winning step begins, so that step is timed by `shownMs`.
    const elapsed = view.fate === 'exit' ? stage.shownMs / view.stepMs : stage.tickProgress;
    const progress = isCrowded || view.steps === 0 ? 1 : Math.min(1, elapsed);
    const before = this.#previousCells(view);
    const miner = placeOf({ view, progress }, view.player.cell);
    const shown = { ...this.#camera.follow(miner, framing, now), width, height };
    Object.assign(context.canvas, { camera: { shown, size } } satisfies CameraCanvas);
    const { cells, was } = view;
    const isCalm = prefersReducedMotion();
    const scene: Scene = {
      width: view.width,
      height: view.height,
      at: (cell) => (progress < GONE_AT && was[cell] !== UNCHANGED ? was : cells)[cell]!,
      beat: isCalm ? 0 : Math.floor(now / BEAT_MS),
      context,
      view,
      terrain: this.#terrain,
      before,
      size,
      shown,
      progress,
      now,
      isCalm,
    };

    const { spots, parts } = this.#dirtyIn(scene, resized || isCrowded || stage.cursor?.whole);

    context.translate(-shown.x, -shown.y);
    context.beginPath();
    for (const part of parts) context.rect(part.x, part.y, part.width, part.height);
    context.clip();
    drawBackdrop(scene, parts);
    drawSky(context, stage.setup.cave, size);
    this.#shake(scene, isCrowded || scene.isCalm);
    if (size < MIN_SPRITE_SIZE) drawDots(context, view, size);
    else drawScene(scene, spots, parts, (cell) => this.#drawMiner(scene, cell));
    if (stage.cursor?.whole) drawRing(scene, miner);
    pointToExit(scene);
  }

  /** The spots and areas of a scene that need repainting. */
  #dirtyIn(scene: Scene, isAllDirty = false): { spots: readonly Spot[]; parts: readonly Area[] } {
    const { view, shown, size, isCalm } = scene;
    const viewKey = [
      shown.x,
      shown.y,
      size,
      themeVersion(),
      isCalm,
      isAllDirty,
      view.exitOpen,
      view.fate,
    ].join();
    const edition = `${viewKey} ${view.steps}`;
    if (isAllDirty || this.#visible?.edition !== edition) {
      this.#visible = { edition, spots: size < MIN_SPRITE_SIZE ? [] : spotsOf(scene) };
    }
    const { spots } = this.#visible;
    const parts = this.#damage.parts(viewKey, view.steps, animatingAreas(scene, spots));
    return parts && !isAllDirty
      ? { spots: spotsIn(parts, spots, size), parts }
      : { spots, parts: [shown] };
  }

  #previousCells({ steps, cells }: View): Uint8Array {
    const snapshot = this.#snapshot;
    if (snapshot?.steps === steps) return snapshot.before;
    const copy = cells.slice();
    this.#snapshot = {
      steps,
      cells: copy,
      before: snapshot?.steps === steps - 1 ? snapshot.cells : copy,
    };
    return this.#snapshot.before;
  }

  /** Shakes the whole canvas, border included, so that no gap opens at the edge of the view. */
  #shake({ context, view, size }: Scene, isStill: boolean): void {
    const blast = view.events.findLast(({ kind }) => kind === 'blast');
    const age = isStill ? SHAKE_MS : Math.min(SHAKE_MS, this.#stage.ageOf(blast));
    const reach = ((0.09 * size) / devicePixelRatio) * (1 - age / SHAKE_MS);
    const shift =
      reach > 0 ? `${reach * Math.sin(age / 14)}px ${reach * Math.cos(age / 19)}px` : '';
    if (shift !== this.#shift) context.canvas.style.translate = this.#shift = shift;
  }

  #pose({ view, progress, now, isCalm }: Scene): Pose {
    const { deed, way } = view.player;
    if (view.fate === 'time') return ASLEEP;
    if (view.fate === 'exit' && progress === 1) return CHEERING;
    if (deed !== 'idle' || view.queued > 0 || now < this.#busyAt) this.#busyAt = now;
    if (deed !== 'idle') return poseOf(deed, WAYS[way]!, view.steps + progress);
    const aim = this.#aim;
    if (aim) return { lean: 0.12 * Math.abs(aim.x), gaze: aim.y, crouch: 0.8 };
    return isCalm ? {} : idlePose(now - this.#busyAt);
  }

  /** The direction of a move that is queued for the next step. */
  get #aim(): Point | undefined {
    const { view, cursor } = this.#stage;
    return view.queued > 0 && view.player.deed === 'idle' && cursor?.aim
      ? STEP[cursor.aim]
      : undefined;
  }

  #drawMiner(scene: Scene, cell: number): void {
    const { context, view, size } = scene;
    const element = view.cells[cell]!;
    const { x, y } = placeOf(scene, cell);
    const facing = this.#aim?.x || (view.player.facing === 'left' ? -1 : 1);
    inCell(context, Math.round(x * size), Math.round(y * size), size, () => {
      if (view.fate === 'exit') {
        const away = Math.min(1, Math.max(0, (1.5 * this.#stage.shownMs) / EXIT_MS - 0.5));
        context.translate(0, 3 * away);
        context.scale(1 - 0.25 * away, 1 - 0.25 * away);
      }
      context.scale(facing, 1);
      context.globalAlpha = 0.16;
      context.drawImage(sprite(lamplight, 0, 128), -58, -74, 140, 140);
      context.globalAlpha = 1;
      const pose = this.#pose(scene);
      if (!isGrown(element)) return this.#dress?.drawHatching(scene, element, pose);
      drawMiner(context, pose);
      lookOf(element).carried?.(context, scene.beat);
    });
  }
}

/** The backdrop scrolls at half speed, for parallax. */
function drawBackdrop({ context, size, shown, isCalm }: Scene, parts: readonly Area[]): void {
  const side = Math.max(size, MIN_SPRITE_SIZE) * BACKDROP_CELLS;
  const image = sprite(backdrop, 0, side);
  const start = (scrolled: number): number =>
    scrolled - (Math.round(scrolled / (isCalm ? 1 : 2)) % side);
  for (let y = start(shown.y); y < shown.y + shown.height; y += side) {
    for (let x = start(shown.x); x < shown.x + shown.width; x += side) {
      if (touches(parts, x, y, side)) context.drawImage(image, x, y);
    }
  }
}

/** Circles the miner when he is too small to find easily. */
function drawRing({ context, size }: Scene, { x, y }: Point): void {
  const side = 16 * devicePixelRatio;
  if (size > side) return;
  inCell(context, (x + 0.5) * size - side, (y + 0.5) * size - side, 2 * side, () => {
    stroke(context, oval(0, 0, 14), 'black', 4.5);
    stroke(context, oval(0, 0, 14), 'yellow', 2.2);
  });
}

/** Draws an arrow at the edge of the view that points to an open exit off screen. */
function pointToExit({ context, view, size, shown }: Scene): void {
  const exit = view.exitOpen && !view.fate ? view.cells.indexOf(OPEN_EXIT) : -1;
  if (exit < 0) return;
  const [halfWidth, halfHeight] = [shown.width / 2, shown.height / 2];
  const x = ((exit % view.width) + 0.5) * size - shown.x - halfWidth;
  const y = (Math.floor(exit / view.width) + 0.5) * size - shown.y - halfHeight;
  if (Math.abs(x) < halfWidth && Math.abs(y) < halfHeight) return;
  const share = Math.min(
    (halfWidth - size * 0.7) / Math.abs(x),
    (halfHeight - size * 0.7) / Math.abs(y),
  );
  const left = shown.x + halfWidth + x * share - size / 2;
  inCell(context, left, shown.y + halfHeight + y * share - size / 2, size, () => {
    context.rotate(Math.atan2(y, x));
    fill(context, oval(0, 0, 14), 'ivory', 'black');
    stroke(context, 'M-7 0H7M1-6l6 6-6 6', 'black', 3);
  });
}
