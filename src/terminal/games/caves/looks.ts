import type { Cave } from '../../../games/caves/cave.ts';
import { disguiseOf } from '../../../games/caves/disguises.ts';
import { type Element, SPACE } from '../../../games/caves/elements.ts';
import { legibleColours, type Palette } from '../../../games/caves/legible-colours.ts';
import type { View } from '../../../games/caves/rules.ts';
import { approximated, type Colour, type ColourName, mix, type Style } from '../../colours.ts';
import type { Tile } from './tile.ts';
import { tileOf } from './tiles.ts';

/** The colours of the tiles that a cave's own replace. Those behind text are darkened by a share. */
const REPLACED: Partial<Record<ColourName, readonly [keyof Palette, darker: number]>> = {
  night: ['background', 0],
  earth: ['earth', 0],
  bark: ['earth', 0.5],
  steel: ['steel', 0.25],
  brick: ['wall', 0.25],
  felt: ['amoeba', 0.5],
  sea: ['slime', 0.6],
};

/** A terminal of 16 colours keeps the usual colours. */
export function recoloured(tile: Tile, palette: Palette): Tile {
  const own = (colour: Colour): Colour => {
    if (typeof colour !== 'string' || !REPLACED[colour]) return colour;
    const [material, darker] = REPLACED[colour];
    return approximated(mix({ rgb: palette[material], colour }, 'black', darker, colour));
  };
  const restyled = ({ fg, bg, ...rest }: Style): Style => ({
    ...rest,
    fg: fg && own(fg),
    bg: bg && own(bg),
  });
  const { style, colour, large } = tile;
  return {
    ...tile,
    style: restyled(style),
    colour: own(colour),
    ...(large && { large: [large[0], large[1], large[2] && restyled(large[2])] }),
  };
}

/** How the elements of one cave look in play: in its colours, and in its disguises. */
export class Looks {
  readonly #disguise: Uint8Array;
  readonly #palette: Palette | undefined;
  readonly #tiles = new Map<Tile, Tile>();

  constructor(cave: Cave) {
    this.#disguise = disguiseOf(cave);
    this.#palette = legibleColours(cave);
  }

  /** The tile of a cell that holds an element. */
  ofCell(element: Element, view: View): Tile {
    return this.of(this.#disguise[element] ?? SPACE, view);
  }

  /** The tile of an element that is shown as itself. */
  of(element: Element, view: View): Tile {
    const tile = tileOf(element, view);
    if (!this.#palette) return tile;
    if (!this.#tiles.has(tile)) this.#tiles.set(tile, recoloured(tile, this.#palette));
    return this.#tiles.get(tile)!;
  }
}
