import { themeEdition } from '../../../theme.ts';
import { type Context, painted } from '../art/brush.ts';
import type { Area } from './camera.ts';

/** In cells. A dug cell has its whole plot painted again. */
const PLOT = 4;

type Sprites = (ImageBitmap | undefined)[];

interface Plot {
  readonly sprites: Sprites;
  readonly image: ImageBitmap;
}

function paint(sprites: Sprites, size: number): ImageBitmap {
  return painted(PLOT * size, (context) => {
    for (const [index, sprite] of sprites.entries()) {
      if (sprite) context.drawImage(sprite, (index % PLOT) * size, Math.floor(index / PLOT) * size);
    }
  });
}

/** Earth and walls are most of a cave and seldom change, so they are drawn by the plot. */
export class Terrain {
  #plots = new Map<string, Plot>();
  #edition = '';

  /** `spriteAt` is asked again only when `moment` has changed. */
  draw(
    context: Context,
    shown: Area,
    size: number,
    moment: string,
    spriteAt: (x: number, y: number) => ImageBitmap | undefined,
  ): void {
    const edition = `${moment} ${size} ${themeEdition()}`;
    const side = PLOT * size;
    const before = this.#plots;
    this.#plots = new Map();
    for (let y = Math.floor(shown.y / side); y * side < shown.y + shown.height; y++) {
      for (let x = Math.floor(shown.x / side); x * side < shown.x + shown.width; x++) {
        const place = `${x} ${y}`;
        let plot = before.get(place);
        if (!plot || edition !== this.#edition) {
          const sprites: Sprites = [];
          for (let index = 0; index < PLOT * PLOT; index++) {
            sprites.push(spriteAt(x * PLOT + (index % PLOT), y * PLOT + Math.floor(index / PLOT)));
          }
          if (!plot?.sprites.every((sprite, index) => sprite === sprites[index])) {
            plot?.image.close();
            plot = { sprites, image: paint(sprites, size) };
          }
        }
        before.delete(place);
        this.#plots.set(place, plot);
        context.drawImage(plot.image, x * side, y * side);
      }
    }
    for (const { image } of before.values()) image.close();
    this.#edition = edition;
  }
}
