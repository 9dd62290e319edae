import type { Grid } from '../../../engine/grid.ts';
import { GARBAGE_COLOUR } from '../../../games/blocks/stack.ts';
import type { Area } from '../../canvas.ts';
import { type Colour, type ColourName, mix, type Style } from '../../colours.ts';

export const DARK: ColourName = 'night';
const COLOURS: readonly ColourName[] = [
  DARK,
  'cyan',
  'green',
  'red',
  'yellow',
  'blue',
  'orange',
  'purple',
  'steel',
];
/** Blocks that fill one, two and three quarters of a character from below. */
const QUARTERS = ' ▂▄▆';

export interface Tile {
  readonly paint: Colour;
  /** Two characters that identify the tile without colour. */
  readonly signs: string;
  /** A solid tile is bevelled; the others show their signs in `paint`. */
  readonly isSolid: boolean;
}

export const EMPTY: Tile = {
  paint: mix(DARK, 'white', 0.16, 'steel'),
  signs: ' ·',
  isSolid: false,
};
export const EMPTY_TILE: Tile = { paint: DARK, signs: '  ', isSolid: false };
export const HINTED: Tile = { paint: 'white', signs: '<>', isSolid: false };
export const FLASH: Tile = { paint: 'white', signs: '==', isSolid: true };

export function tileOf(colour: number, isDim = false): Tile {
  const name = COLOURS[colour]!;
  const signs = colour === GARBAGE_COLOUR ? 'XX' : '[]';
  return { paint: isDim ? mix(name, DARK, 0.45) : name, signs, isSolid: true };
}

export function ghostOf(colour: number): Tile {
  return { paint: COLOURS[colour]!, signs: '░░', isSolid: false };
}

function drawWhole(place: Area, tile: Tile): void {
  const { paint, signs, isSolid } = tile;
  const { width, height } = place;
  if (isSolid && place.hasBlockColour) {
    const face = { fg: mix(paint, 'black', 0.4), bg: paint };
    place.fill('▕'.padStart(width), face);
    return void place.put(0, height - 1, '▕'.padStart(width), { ...face, underline: true });
  }
  const style: Style = isSolid
    ? { bg: paint, inverse: !place.hasColour && !place.canvas.display.ascii }
    : { fg: paint, bg: DARK };
  if (tile === EMPTY) place.fill(' ', style).put(width / 2 - 1, height - 1, signs, style);
  else place.fill(signs, style);
}

/** Tiles that share a character cell are flat colour, so alternate ones are a shade darker. */
function flatOf(tile: Tile, isOdd: boolean): Colour {
  if (tile === EMPTY_TILE) return DARK;
  if (tile === EMPTY) return mix(DARK, 'white', isOdd ? 0.03 : 0);
  if (tile.isSolid) return mix(tile.paint, 'black', isOdd ? 0.13 : 0);
  return tile === HINTED
    ? mix(DARK, 'white', isOdd ? 0.2 : 0.4, 'stone')
    : mix(DARK, tile.paint, 0.3, 'steel');
}

function plainOf(upper: Tile, lower: Tile, block: string, ascii: boolean): [string, Style] {
  const style: Style = { fg: (lower.isSolid ? lower : upper).paint, bg: DARK };
  if (upper.isSolid && lower.isSolid) return ['█', style];
  if (lower.isSolid) return [ascii ? 'o' : block, style];
  if (upper.isSolid) return ascii ? ['"', style] : [block, { ...style, inverse: true }];
  const marked = [upper, lower].find((tile) => tile !== EMPTY && tile !== EMPTY_TILE);
  return [marked?.signs[0] ?? ' ', { fg: marked?.paint, bg: DARK }];
}

/**
 * Fills an area with tiles from its bottom left, with y pointing up. A tile's height can be any
 * multiple of a quarter of a row, but at least half a row.
 */
export function drawTiles(area: Area, size: Grid, tileAt: (x: number, y: number) => Tile): void {
  const { width, height } = size;
  for (let x = 0; x < area.width / width; x++) {
    for (let row = 0; row < area.height; row += Number.isInteger(height) ? height : 1) {
      const y = Math.floor(row / height);
      if (Number.isInteger(height)) {
        drawWhole(area.part(x * width, area.height - row - height, width, height), tileAt(x, y));
        continue;
      }
      const quarters = 4 * ((y + 1) * height - row);
      const above = quarters < 4 ? y + 1 : y;
      const [lower, upper] = [tileAt(x, y), tileAt(x, above)];
      const block = QUARTERS[quarters] ?? ' ';
      const [sign, style] = area.hasBlockColour
        ? [block, { fg: flatOf(lower, (x + y) % 2 > 0), bg: flatOf(upper, (x + above) % 2 > 0) }]
        : plainOf(upper, lower, block, area.canvas.display.ascii);
      area.put(x * width, area.height - 1 - row, sign.repeat(width), style);
    }
  }
}
