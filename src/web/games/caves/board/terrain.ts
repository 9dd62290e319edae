import { type Point, range } from '../../../../engine/grid.ts';
import { MAX_SIDE } from '../../../../games/caves/cave.ts';
import { themeVersion } from '../../../theme.ts';
import { type Context, painted } from '../art/brush.ts';
import type { Area } from './camera.ts';
import { overlaps, touches } from './damage.ts';

/** The side of a chunk, in cells. Digging a cell repaints its whole chunk. */
const PLOT = 4;
const PLACES = range(PLOT * PLOT);

type Sprites = (ImageBitmap | undefined)[];

type SpriteAt = (x: number, y: number) => ImageBitmap | undefined;

interface Plot extends Point {
  readonly sprites: Sprites;
  readonly image: ImageBitmap;
  /** The cache key with which it was last validated. */
  readonly edition: string;
}

function spritesOf(x: number, y: number, spriteAt: SpriteAt): Sprites {
  return PLACES.map((index) =>
    spriteAt(x * PLOT + (index % PLOT), y * PLOT + Math.floor(index / PLOT)),
  );
}

/** Paints a chunk, or reuses the old chunk's image if its sprites are the same. */
function imageOf(sprites: Sprites, size: number, old: Plot | undefined): ImageBitmap {
  if (old?.sprites.every((sprite, index) => sprite === sprites[index])) return old.image;
  old?.image.close();
  return painted(PLOT * size, (context) => {
    for (const [index, sprite] of sprites.entries()) {
      if (sprite) context.drawImage(sprite, (index % PLOT) * size, Math.floor(index / PLOT) * size);
    }
  });
}

/** Earth and walls are most of a cave and seldom change, so they are cached in chunks. */
export class Terrain {
  readonly #plots = new Map<number, Plot>();

  /** Draws the chunks that touch `parts`. `spriteAt` is called again only if `stateKey` changes. */
  draw(
    context: Context,
    shown: Area,
    parts: readonly Area[],
    size: number,
    moment: string,
    spriteAt: SpriteAt,
  ): void {
    const edition = `${moment} ${size} ${themeVersion()}`;
    const side = PLOT * size;
    for (let y = Math.floor(shown.y / side); y * side < shown.y + shown.height; y++) {
      for (let x = Math.floor(shown.x / side); x * side < shown.x + shown.width; x++) {
        if (!touches(parts, x * side, y * side, side)) continue;
        const place = y * MAX_SIDE + x;
        let plot = this.#plots.get(place);
        if (plot?.edition !== edition) {
          const sprites = spritesOf(x, y, spriteAt);
          plot = { x, y, edition, sprites, image: imageOf(sprites, size, plot) };
          this.#plots.set(place, plot);
        }
        context.drawImage(plot.image, x * side, y * side);
      }
    }
    this.#plots.forEach(({ x, y, image }, place) => {
      if (overlaps(shown, x * side, y * side, side)) return;
      image.close();
      this.#plots.delete(place);
    });
  }
}
