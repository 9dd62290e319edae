import type { Picture } from '../../../../games/caves/editor/shapes.ts';
import { SYMBOLS } from '../../../../games/caves/elements/all.ts';
import { colour, themeVersion } from '../../../theme.ts';
import { drawCell } from '../art/index.tsx';
import { dotOf, MIN_SPRITE_SIZE } from '../art/tiles.ts';
import type { Camera } from './camera.ts';

/** With more cells than this visible, each is drawn as a dot. */
const MAX_SPRITES = 10_000;
const MIN_SIZE_FOR_GRID = 14;

interface PaintedState {
  readonly picture: Picture;
  readonly x: number;
  readonly y: number;
  /** A key of everything else that affects all cells. When it changes, they are all redrawn. */
  readonly look: string;
}

/** One pixel for each cell. */
function dotsOf({ width, height, cells }: Picture): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: Math.max(width, SYMBOLS.length), height });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  for (let element = 0; element < SYMBOLS.length; element++) {
    context.fillStyle = dotOf(element);
    context.fillRect(element, 0, 1, 1);
  }
  const colours = new Uint32Array(context.getImageData(0, 0, SYMBOLS.length, 1).data.buffer);
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let cell = 0; cell < cells.length; cell++) pixels[cell] = colours[cells[cell]!]!;
  context.clearRect(0, 0, SYMBOLS.length, 1);
  context.putImageData(image, 0, 0);
  return canvas;
}

/** Draws a cave on a canvas, redrawing only the cells that changed or scrolled into view. */
export class Painter {
  #painted: PaintedState | undefined;

  paint(context: CanvasRenderingContext2D, picture: Picture, { x, y, size }: Camera): void {
    const { canvas } = context;
    const { width, height, cells } = picture;
    const look = [size, width, height, canvas.width, canvas.height, themeVersion()].join();
    const old = this.#painted?.look === look ? this.#painted : undefined;
    const hasMoved = old?.x !== x || old.y !== y;
    if (!hasMoved && old.picture === picture) return;
    this.#painted = { picture, x, y, look };

    const visibleCells =
      Math.min(width, canvas.width / size) * Math.min(height, canvas.height / size);
    const isDotted = size < MIN_SPRITE_SIZE || visibleCells > MAX_SPRITES;
    if (!old || isDotted) context.clearRect(0, 0, canvas.width, canvas.height);
    if (isDotted) {
      const dots = dotsOf(picture);
      context.imageSmoothingEnabled = false;
      return context.drawImage(dots, x, y, dots.width * size, height * size);
    }
    if (old && hasMoved) {
      context.globalCompositeOperation = 'copy';
      context.drawImage(canvas, x - old.x, y - old.y);
      context.globalCompositeOperation = 'source-over';
    }

    const isUnchanged = (cell: number, left: number, top: number): boolean => {
      if (!old) return false;
      const [wasLeft, wasTop] = [left - x + old.x, top - y + old.y];
      const wasCut =
        Math.min(wasLeft, wasTop, canvas.width - size - wasLeft, canvas.height - size - wasTop) < 0;
      // Earth is drawn joined to its neighbours, so a change in one of them counts too.
      const near = [cell, cell - 1, cell + 1, cell - width, cell + width];
      return !(hasMoved && wasCut) && near.every((each) => cells[each] === old.picture.cells[each]);
    };
    const gridColour = colour('white transparent 90');
    const first = (corner: number): number => Math.max(0, Math.floor(-corner / size));
    for (let row = first(y); row < height && y + row * size < canvas.height; row++) {
      for (let column = first(x); column < width && x + column * size < canvas.width; column++) {
        const [cell, left, top] = [row * width + column, x + column * size, y + row * size];
        if (isUnchanged(cell, left, top)) continue;
        drawCell(context, picture, cell, left, top, size);
        if (size < MIN_SIZE_FOR_GRID * devicePixelRatio) continue;
        context.fillStyle = gridColour;
        context.fillRect(left, top, size, 1);
        context.fillRect(left, top + 1, 1, size - 1);
      }
    }
  }
}
