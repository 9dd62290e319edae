import { type Point, range } from '../../../../engine/grid.ts';
import { MAX_SIDE } from '../../../../games/caves/cave.ts';
import { themeVersion } from '../../../theme.ts';
import { type Context, painted } from '../art/brush.ts';
import type { Area } from './camera.ts';
import { overlaps, touches } from './damage.ts';

/** The side of a chunk, in cells. Digging a cell repaints its whole chunk. */
const CHUNK_SIDE = 4;
const CELL_INDEXES = range(CHUNK_SIDE * CHUNK_SIDE);

type Sprites = (ImageBitmap | undefined)[];

type SpriteAt = (x: number, y: number) => ImageBitmap | undefined;

interface Chunk extends Point {
  readonly sprites: Sprites;
  readonly image: ImageBitmap;
  /** The cache key with which it was last validated. */
  readonly edition: string;
}

function spritesOf(x: number, y: number, spriteAt: SpriteAt): Sprites {
  return CELL_INDEXES.map((index) =>
    spriteAt(
      x * CHUNK_SIDE + (index % CHUNK_SIDE),
      y * CHUNK_SIDE + Math.floor(index / CHUNK_SIDE),
    ),
  );
}

/** Paints a chunk, or reuses the old chunk's image if its sprites are the same. */
function imageOf(sprites: Sprites, size: number, old: Chunk | undefined): ImageBitmap {
  if (old?.sprites.every((sprite, index) => sprite === sprites[index])) return old.image;
  old?.image.close();
  return painted(CHUNK_SIDE * size, (context) => {
    for (const [index, sprite] of sprites.entries()) {
      if (sprite)
        context.drawImage(
          sprite,
          (index % CHUNK_SIDE) * size,
          Math.floor(index / CHUNK_SIDE) * size,
        );
    }
  });
}

/** Earth and walls are most of a cave and seldom change, so they are cached in chunks. */
export class Terrain {
  readonly #chunks = new Map<number, Chunk>();

  /** Draws the chunks that touch `parts`. `spriteAt` is called again only if `stateKey` changes. */
  draw(
    context: Context,
    shown: Area,
    parts: readonly Area[],
    size: number,
    stateKey: string,
    spriteAt: SpriteAt,
  ): void {
    const edition = `${stateKey} ${size} ${themeVersion()}`;
    const side = CHUNK_SIDE * size;
    for (let y = Math.floor(shown.y / side); y * side < shown.y + shown.height; y++) {
      for (let x = Math.floor(shown.x / side); x * side < shown.x + shown.width; x++) {
        if (!touches(parts, x * side, y * side, side)) continue;
        const key = y * MAX_SIDE + x;
        let chunk = this.#chunks.get(key);
        if (chunk?.edition !== edition) {
          const sprites = spritesOf(x, y, spriteAt);
          chunk = { x, y, edition, sprites, image: imageOf(sprites, size, chunk) };
          this.#chunks.set(key, chunk);
        }
        context.drawImage(chunk.image, x * side, y * side);
      }
    }
    this.#chunks.forEach(({ x, y, image }, key) => {
      if (overlaps(shown, x * side, y * side, side)) return;
      image.close();
      this.#chunks.delete(key);
    });
  }
}
